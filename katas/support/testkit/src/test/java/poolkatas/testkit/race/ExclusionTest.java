package poolkatas.testkit.race;

import java.util.function.ToIntFunction;
import poolkatas.samples.Counters;

/** Each way of keeping threads apart passes, and its broken twin is found. */
class ExclusionTest {

    private final Counters counters = new Counters();

    @Finds({"Data race on Counters.plain", "writes it at Counters.java:", "return plain++;"})
    @RaceTest
    void unguardedField(Race race) {
        drawTwice(race, Counters::unguardedField);
    }

    @Finds("Data race on an array slot")
    @RaceTest
    void unguardedSlot(Race race) {
        drawTwice(race, it -> it.unguardedSlot(0));
    }

    @RaceTest
    void separateSlots(Race race) {
        Actor<Integer> first = race.actorWithResult("first", () -> counters.unguardedSlot(0));
        Actor<Integer> second = race.actorWithResult("second", () -> counters.unguardedSlot(1));
        race.run();

        race.check(first.result() + second.result() == 0, "The slots affect each other.");
    }

    @Finds("Data race on one ArrayList")
    @RaceTest
    void unguardedCollection(Race race) {
        drawTwice(race, Counters::unguardedList);
    }

    @Finds({"Both drew 0", "paused before", "return shared++;"})
    @RaceTest
    void volatileIncrement(Race race) {
        drawTwice(race, Counters::volatileIncrement);
    }

    @Finds("Both drew 0")
    @RaceTest
    void atomicGetThenSet(Race race) {
        drawTwice(race, Counters::atomicGetThenSet);
    }

    @RaceTest
    void varHandle(Race race) {
        drawTwice(race, it -> it.handle(true));
    }

    @Finds("Both drew 0")
    @RaceTest
    void varHandleNotRetried(Race race) {
        drawTwice(race, it -> it.handle(false));
    }

    @RaceTest
    void spinLock(Race race) {
        drawTwice(race, it -> it.underSpinLock(true));
    }

    @Finds("Data race on Counters.plain")
    @RaceTest
    void spinLockNeedsAPairOfPauses(Race race) {
        drawTwice(race, it -> it.underSpinLock(false));
    }

    @RaceTest
    void semaphore(Race race) {
        drawTwice(race, Counters::underSemaphore);
    }

    @RaceTest
    void writeLock(Race race) {
        drawTwice(race, it -> it.underReadWriteLock(true));
    }

    @Finds("Data race on Counters.plain")
    @RaceTest
    void writeUnderReadLock(Race race) {
        drawTwice(race, it -> it.underReadWriteLock(false));
    }

    @RaceTest
    void stampedLock(Race race) {
        drawTwice(race, Counters::underStampedLock);
    }

    @RaceTest
    void ownSynchronizer(Race race) {
        drawTwice(race, it -> it.underOwnSynchronizer(true));
    }

    @Finds({"paused before", "setState(1);"})
    @RaceTest
    void ownSynchronizerWithoutCompareAndSet(Race race) {
        drawTwice(race, it -> it.underOwnSynchronizer(false));
    }

    @RaceTest
    void callbackOfConcurrentMap(Race race) {
        drawTwice(race, Counters::insideCompute);
    }

    @RaceTest
    void synchronizedWrapper(Race race) {
        drawTwice(race, Counters::iteratingWrappedList);
    }

    @Finds({"first never returns", "first still waits in Counters.java:", "second still waits in Counters.java:"})
    @RaceTest
    void deadlock(Race race) {
        race.actor("first", () -> counters.deadlocking(false));
        race.actor("second", () -> counters.deadlocking(true));
        race.run();
    }

    private void drawTwice(Race race, ToIntFunction<Counters> draw) {
        Actor<Integer> first = race.actorWithResult("first", () -> draw.applyAsInt(counters));
        Actor<Integer> second = race.actorWithResult("second", () -> draw.applyAsInt(counters));
        race.run();

        race.check(first.result() + second.result() == 1, "Both drew %d.", first.result());
    }
}
