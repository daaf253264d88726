package poolkatas.testkit.race.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The calls that the rewriter adds to a class. */
public final class Probes {

    private Probes() {}

    /** Comes before a call or a monitor entry that has no variable to watch. */
    public static void step(int siteId) {
        Strand me = Strand.current();
        Site site = Site.withId(siteId);
        if (site.kind() == Site.Kind.HANDLE) {
            me.execution.accesses.handleUsed();
        }
        me.execution.steps.arrive(me, site, Option.Kind.PAUSE);
    }

    /** Comes before a constructor sets a final field, which only a thread that it has started could notice. */
    public static void finalField(int siteId) {
        if (Strand.current().hasStartedThread) {
            step(siteId);
        }
    }

    /** Comes before the use of a field, an array slot, an atomic or a collection. */
    public static void access(@Nullable Object owner, int slot, int siteId) {
        Strand me = Strand.current();
        if (owner == null) {
            return;
        }
        Site site = Site.withId(siteId);
        Accesses.Variable variable = new Accesses.Variable(owner, slot);
        if (site.kind() == Site.Kind.PLAIN || (site.kind() == Site.Kind.COLLECTION && isNotThreadSafe(owner))) {
            me.execution.accesses.plain(me, variable, site);
        } else if (site.kind() != Site.Kind.COLLECTION) {
            me.execution.accesses.synchronising(me, variable, site);
        } else if (mayBeShared(owner.getClass().getName())) {
            me.execution.steps.arrive(me, site, Option.Kind.PAUSE);
            me.mayHoldRealLock |= RealLocks.takenBy(owner.getClass().getName());
        }
    }

    // A subclass may have added its own locking, so only the JDK's classes themselves count.
    private static boolean isNotThreadSafe(Object collection) {
        return collection.getClass().getClassLoader() == null
                && (collection instanceof ArrayList
                        || collection instanceof ArrayDeque
                        || collection instanceof LinkedList
                        || collection instanceof PriorityQueue
                        || collection instanceof HashSet
                        || collection instanceof HashMap
                        || collection instanceof TreeSet
                        || collection instanceof TreeMap
                        || collection instanceof IdentityHashMap);
    }

    // What is left of java.util itself is immutable, or an iterator or a view.
    private static boolean mayBeShared(String className) {
        return !className.startsWith("java.util.")
                || className.startsWith("java.util.concurrent.")
                || className.startsWith("java.util.Collections$SetFromMap")
                || RealLocks.takenBy(className);
    }

    /** Comes before a call that would have the JDK run code on a thread of its own. */
    public static void escape(String call) {
        String message = "The race explorer cannot schedule the threads behind " + call
                + ". Start threads with new Thread(...), a ThreadFactory or an Executor that is built on them.";
        throw Strand.current().execution.fail(new Failure(Failure.Kind.UNSCHEDULED, message, null));
    }

    /** Comes before a jump backwards. */
    public static void lap() {
        Strand me = Strand.current();
        me.execution.steps.lap(me);
    }

    /** Starts a catch block, which must not keep a thread alive after its run. */
    public static void caught() {
        Strand.current();
    }

    public static void enterMonitor(Object lock) {
        Strand me = Strand.current();
        me.execution.monitors.enter(me, lock);
    }

    /** Never throws: the compiler's handler for a synchronized block would try again for ever. */
    public static void exitMonitor(Object lock) {
        Strand me = Strand.calling();
        if (me != null && !me.execution.isOver()) {
            me.execution.monitors.exit(me, lock);
        }
    }

    public static void enterMethodMonitor(Object lock) {
        enterMonitor(lock);
        Strand.current().methodMonitors.push(lock);
    }

    public static void exitMethodMonitor() {
        Strand me = Strand.calling();
        if (me != null && !me.execution.isOver()) {
            exitMonitor(me.methodMonitors.pop());
        }
    }

    /** A class is initialised in one run only, so nothing that it does then may count towards a schedule. */
    public static void enterClassInitialiser() {
        Strand.current().unwatched++;
    }

    public static void exitClassInitialiser() {
        Strand me = Strand.calling();
        if (me != null) {
            me.unwatched--;
        }
    }

    /** Numbers objects in order of asking, so that a HashSet of them iterates the same way in every run. */
    public static int identityHash(int known) {
        Strand me = Strand.calling();
        if (known != 0) {
            return known;
        }
        return me == null || me.unwatched > 0 ? -1 : me.execution.nextHash();
    }
}
