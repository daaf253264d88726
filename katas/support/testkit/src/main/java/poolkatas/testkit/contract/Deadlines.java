package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.concurrent.locks.LockSupport;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;

/** What a call with a time-out must get right about the clock, tried on the explorer's virtual time. */
public final class Deadlines {

    private Deadlines() {}

    /** Starts the call with a time-out of ten minutes, and lets it run until it blocks. */
    public static Actor<?> waitTenMinutes(Race race, Timeouts.Timed timed) {
        return race.actorWithResult("waiter", () -> String.valueOf(timed.call(10, MINUTES)))
                .mayBlock()
                .startFirst();
    }

    /**
     * Checks that a call from {@link #waitTenMinutes} ends on time, although it is woken halfway.
     *
     * @param disturbance happens halfway, and in some schedule wakes the call without giving it anything
     */
    public static void assertKept(Race race, String method, Actor<?> waiter, Race.Action disturbance) {
        race.elapse(6, MINUTES);
        race.check(waiter.isBlocked(), "%s was given 10 minutes, but after 6 it %s.", method, waiter.outcome());

        // park() may return at any time, so an unpark() from outside is a fair way to wake it for nothing.
        LockSupport.unpark(waiter.thread());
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
}
