package poolkatas.testkit.race.runtime;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A place in the code at which a thread can be paused.
 *
 * @param id the number that rewritten code passes to a probe; it depends on the order in which classes were loaded
 * @param key tells sites apart like the id, but is the same in every JVM
 * @param subject the field or the method that is used here
 */
public record Site(int id, long key, StackTraceElement place, Kind kind, String subject, boolean writes) {

    /** What the code does at a site. */
    public enum Kind {
        /** Uses a field that is neither final nor volatile, or an array slot. */
        PLAIN,
        VOLATILE,
        ATOMIC,
        /** Calls a VarHandle or a field updater, which could reach any volatile field. */
        HANDLE,
        /** Calls a collection. Only the receiver can tell whether that is thread-safe. */
        COLLECTION,
        /** Starts a wait that is allowed to end for no reason. */
        WAIT,
        /** Synchronises in any other way. */
        SYNC
    }

    private static final Map<String, Site> BY_NAME = new HashMap<>();
    private static volatile Site[] byId = new Site[1024];

    /** Returns the one site with these properties; {@code ordinal} separates those that share a line. */
    public static synchronized Site of(
            StackTraceElement place, int ordinal, Kind kind, String subject, boolean writes) {
        String name = String.join(" ", place.toString(), Integer.toString(ordinal), kind.name(), subject);
        Site site = BY_NAME.get(name);
        if (site == null) {
            site = new Site(BY_NAME.size(), name.hashCode(), place, kind, subject, writes);
            BY_NAME.put(name, site);
            Site[] sites = site.id < byId.length ? byId : Arrays.copyOf(byId, 2 * site.id);
            sites[site.id] = site;
            byId = sites;
        }
        return site;
    }

    /** A site that test code declares for itself. */
    static Site inTest(String what) {
        return of(new StackTraceElement("", "", null, 0), 0, Kind.SYNC, what, false);
    }

    static Site withId(int id) {
        return byId[id];
    }

    boolean isInTest() {
        return place.getClassName().isEmpty();
    }

    /** Completes "paused ...". One line may hold several sites. */
    String moment() {
        if (isInTest()) {
            return "at: " + subject;
        }
        boolean variable = kind == Kind.PLAIN || kind == Kind.VOLATILE;
        return "before " + (variable ? (writes ? "it writes " : "it reads ") : "") + subject;
    }

    String fileAndLine() {
        return place.getFileName() + ":" + place.getLineNumber();
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
