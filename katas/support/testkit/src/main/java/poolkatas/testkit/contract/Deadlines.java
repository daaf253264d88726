package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;

/** What a call with a time-out must get right about the clock, tried on the explorer's virtual time. */
public final class Deadlines {

    private Deadlines() {}

    /**
     * Checks that a call that gets nothing ends on time, although it is woken halfway.
     *
     * @param disturbance happens halfway and gives the call nothing; the explorer adds wake-ups for no reason
     */
    public static void assertKept(Race race, String method, Timeouts.Timed timed, Race.Action disturbance) {
        Actor<?> waiter = waitTenMinutes(race, timed);
        race.elapse(6, MINUTES);
        race.check(waiter.isBlocked(), "%s was given 10 minutes, but after 6 it %s.", method, waiter.outcome());

        race.actor("other", disturbance);
        race.run();
        race.elapse(5, MINUTES);

        race.check(!waiter.isBlocked(), "%s was given 10 minutes, and after 11 it is still waiting.", method);
    }

    /** Checks that a call that gets nothing ends on time, although the time of day is set back meanwhile. */
    public static void assertIgnoresTheTimeOfDay(Race race, String method, Timeouts.Timed timed) {
        Actor<?> waiter = waitTenMinutes(race, timed);

        race.setWallClock(-1, HOURS);
        race.elapse(11, MINUTES);

        race.check(
                !waiter.isBlocked(),
                "%s was given 10 minutes. The clock was set back an hour, and after 11 minutes it is still waiting.",
                method);
    }

    /** Checks that no waiting thread wakes by itself in an hour when nothing happens. */
    public static void assertNobodyWakes(Race race, String who) {
        int before = race.timeOuts();

        race.elapse(1, HOURS);

        race.check(race.timeOuts() == before, "Nothing happened for an hour, but %s woke up to look.", who);
    }

    private static Actor<?> waitTenMinutes(Race race, Timeouts.Timed timed) {
        return race.actorWithResult("waiter", () -> String.valueOf(timed.call(10, MINUTES)))
                .mayBlock()
                .startFirst();
    }
}
