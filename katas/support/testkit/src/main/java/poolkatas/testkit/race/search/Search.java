package poolkatas.testkit.race.search;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import poolkatas.testkit.race.runtime.Execution;
import poolkatas.testkit.race.runtime.Option;
import poolkatas.testkit.race.runtime.Schedule;
import poolkatas.testkit.race.runtime.Site;
import poolkatas.testkit.race.search.Frontier.Candidate;

/** Tries every starting order, then every single choice in each, then pairs of choices, until the budget is spent. */
public final class Search {

    private final Runner runner;
    private final CodeUnderTest code;
    private final int budget;
    private final Frontier singles = new Frontier();
    private final Frontier pairs = new Frontier();
    private final Set<Site> contested = new HashSet<>();
    private int orders = 1;
    private int ordersRun;

    public Search(Runner runner, CodeUnderTest code, int budget) {
        this.runner = runner;
        this.code = code;
        this.budget = budget;
    }

    /** Returns the traced run of a failing schedule that has no choice to spare. */
    public Optional<Execution> findFailure() {
        while (schedulesRun() < budget && (ordersRun < orders || !singles.isEmpty() || !pairs.isEmpty())) {
            Execution run = runNext();
            if (run.failure() != null) {
                return Optional.of(runner.trace(shrink(run)));
            }
        }
        return Optional.empty();
    }

    private Execution runNext() {
        if (ordersRun < orders) {
            Execution run = run(new Schedule(ordersRun++, List.of()));
            extend(run, singles, 0, 0);
            return run;
        }
        // In a large scenario the singles alone could use up the budget. Its last third is kept for pairs.
        if (singles.isEmpty() || (3 * singles.taken() > 2 * budget && !pairs.isEmpty())) {
            return run(pairs.take().schedule());
        }
        Candidate single = singles.take();
        Execution run = run(single.schedule());
        if (single.option().kind() != Option.Kind.PAUSE_AT_DATA) {
            extend(run, pairs, single.places(), single.foreign());
        }
        return run;
    }

    private Execution run(Schedule schedule) {
        Execution run = runner.judge(schedule);
        if (run.failure() == null) {
            orders = Math.max(orders, run.orders());
            Set<Site> found = new HashSet<>();
            run.addContestedSites(found);
            found.removeAll(contested);
            contested.addAll(found);
            found.stream().sorted(Comparator.comparingLong(Site::key)).forEach(site -> {
                singles.awaken(site);
                pairs.awaken(site);
            });
        }
        return run;
    }

    private void extend(Execution run, Frontier frontier, long placesSoFar, int foreignSoFar) {
        if (run.failure() != null) {
            return;
        }
        for (Option option : run.options()) {
            long place = 31 * (31 * option.site().key() + option.kind().name().hashCode())
                    + option.choice().strand();
            int foreign = foreignSoFar + (code.isLearners(option.site().place()) ? 0 : 1);
            frontier.add(new Candidate(run.schedule(), option, 1_000_003 * placesSoFar + place, foreign), contested);
        }
    }

    private Execution shrink(Execution failed) {
        Schedule schedule = failed.schedule();
        for (Schedule.Choice choice : schedule.choices()) {
            Execution simpler = runner.judge(schedule.without(choice));
            if (simpler.failure() != null) {
                return shrink(simpler);
            }
        }
        return failed;
    }

    public int schedulesRun() {
        return ordersRun + singles.taken() + pairs.taken();
    }

    public String summary() {
        return "No race in %d %s: %d %s, %s, %s. Hardware reordering is left to jcstress."
                .formatted(
                        schedulesRun(),
                        schedulesRun() == 1 ? "schedule" : "schedules",
                        ordersRun,
                        ordersRun == 1 ? "order" : "orders",
                        singles.coverage("single pauses"),
                        pairs.coverage("pairs"));
    }
}
