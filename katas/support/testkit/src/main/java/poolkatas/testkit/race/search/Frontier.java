package poolkatas.testkit.race.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import poolkatas.testkit.race.runtime.Option;
import poolkatas.testkit.race.runtime.Schedule;
import poolkatas.testkit.race.runtime.Site;

/** The untried schedules with a given number of choices, the most promising first. */
final class Frontier {

    /**
     * A schedule that has been run, with one more choice.
     *
     * @param places tells apart the combinations of sites at which the choices are made
     * @param foreign how many of those sites are not in the learner's code
     */
    record Candidate(Schedule parent, Option option, long places, int foreign) {

        Schedule schedule() {
            return parent.with(option.choice());
        }
    }

    private record Ranked(Candidate candidate, int rank) {}

    // The outcome is a hash, so among equals it samples evenly, and the same way on every machine.
    private final Queue<Ranked> queue = new PriorityQueue<>(Comparator.comparingInt(Ranked::rank)
            .thenComparingLong(ranked -> ranked.candidate().option().outcome()));
    private final Set<Long> outcomes = new HashSet<>();
    private final Map<Long, Integer> timesQueued = new HashMap<>();
    private final Map<Site, List<Candidate>> dormant = new HashMap<>();
    private int taken;

    void add(Candidate candidate, Set<Site> contested) {
        Option option = candidate.option();
        if (!outcomes.add(option.outcome())) {
            return;
        }
        if (option.kind().needsContest() && !contested.contains(option.site())) {
            dormant.computeIfAbsent(option.site(), site -> new ArrayList<>()).add(candidate);
        } else {
            enqueue(candidate);
        }
    }

    /** Threads have turned out to compete at this site, so the pauses there are worth trying after all. */
    void awaken(Site site) {
        dormant.getOrDefault(site, List.of()).forEach(this::enqueue);
        dormant.remove(site);
    }

    // Every combination of places gets one try before any gets a second, and the learner's own lines go first.
    private void enqueue(Candidate candidate) {
        int repeats = timesQueued.merge(candidate.places(), 1, Integer::sum);
        queue.add(new Ranked(candidate, repeats * (1 + candidate.foreign())));
    }

    Candidate take() {
        taken++;
        return queue.remove().candidate();
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    int taken() {
        return taken;
    }

    String coverage(String what) {
        return (isEmpty() ? "all " + taken : taken + " of " + (taken + queue.size())) + " " + what;
    }
}
