package poolkatas.testkit.race.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Watches shared variables: reports data races, and finds the sites at which threads compete. */
final class Accesses {

    /** A field, an array slot, or a whole collection or atomic. */
    record Variable(Object owner, int slot) {
        @Override
        @SuppressWarnings("ReferenceEquality") // Two lists that are equal are still two variables.
        public boolean equals(Object other) {
            return other instanceof Variable that && owner == that.owner && slot == that.slot;
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(owner) + slot;
        }
    }

    record Access(Variable variable, Site site) {}

    private static final class Usage {
        final List<Site> sites = new ArrayList<>(4);
        long strands;
        long commonLocks = -1;
        boolean written;
    }

    private final Execution execution;
    private final Map<Variable, Usage> usages = new HashMap<>();
    private final IdentityHashMap<Object, Long> lockBits = new IdentityHashMap<>();
    private boolean handlesUsed;

    Accesses(Execution execution) {
        this.execution = execution;
    }

    /**
     * Two threads that could each make a conflicting access as their very next step are a data race by definition, so
     * this needs no model of what publishes safely, and cannot be wrong about it.
     */
    void plain(Strand me, Variable variable, Site site) {
        for (Strand other : execution.strands) {
            Access theirs = other.poised;
            if (theirs != null
                    && theirs.variable().equals(variable)
                    && (site.writes() || theirs.site().writes())) {
                execution.trace.twist(me, intent(site));
                execution.trace.twist(other, intent(theirs.site()));
                throw execution.fail(Failure.of(describe(variable, me, site, other, theirs.site())));
            }
        }
        count(me, variable, site);
        me.poised = new Access(variable, site);
        execution.trace.locate(me);
        execution.steps.arrive(me, site, Option.Kind.PAUSE_AT_DATA);
        me.poised = null;
    }

    void synchronising(Strand me, Variable variable, Site site) {
        count(me, variable, site);
        execution.steps.arrive(me, site, Option.Kind.PAUSE_AT_VARIABLE);
    }

    void handleUsed() {
        handlesUsed = true;
    }

    long bitOf(Object lock) {
        return lockBits.computeIfAbsent(lock, key -> lockBits.size() < Long.SIZE ? 1L << lockBits.size() : 0);
    }

    private void count(Strand me, Variable variable, Site site) {
        if (execution.isRacing()) {
            Usage usage = usages.computeIfAbsent(variable, key -> new Usage());
            usage.strands |= 1L << me.index;
            usage.commonLocks &= me.locks;
            usage.written |= site.writes();
            if (!usage.sites.contains(site)) {
                usage.sites.add(site);
            }
        }
    }

    void addContestedSites(Set<Site> contested) {
        for (Usage usage : usages.values()) {
            boolean competed = usage.written && Long.bitCount(usage.strands) > 1 && usage.commonLocks == 0;
            if (competed || (handlesUsed && usage.sites.getFirst().kind() != Site.Kind.ATOMIC)) {
                contested.addAll(usage.sites);
            }
        }
    }

    private static String intent(Site site) {
        return site.writes() ? "is about to write" : "is about to read";
    }

    private static String describe(Variable variable, Strand one, Site ones, Strand other, Site others) {
        String what = ones.kind() == Site.Kind.COLLECTION
                ? "one " + variable.owner().getClass().getSimpleName()
                : ones.subject();
        return "Data race on %s: %s while %s. No lock or volatile puts the two in order."
                .formatted(what, describe(one, ones), describe(other, others));
    }

    private static String describe(Strand strand, Site site) {
        return strand.name + (site.writes() ? " writes it at " : " reads it at ") + site.fileAndLine();
    }
}
