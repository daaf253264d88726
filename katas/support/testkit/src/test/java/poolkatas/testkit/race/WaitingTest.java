package poolkatas.testkit.race;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.SynchronousQueue;
import java.util.function.Consumer;
import poolkatas.samples.Gate;
import poolkatas.samples.Mailboxes.Flaw;
import poolkatas.samples.Mailboxes.Mailbox;
import poolkatas.samples.Mailboxes.OnLock;
import poolkatas.samples.Mailboxes.OnMonitor;

/** Waits, wake-ups, time-outs and interrupts. */
class WaitingTest {

    @RaceTest
    void monitor(Race race) {
        twoAgainstTwo(race, new OnMonitor(Flaw.NONE));
    }

    @Finds("never returns")
    @RaceTest
    void notifyWakesTheWrongKind(Race race) {
        twoAgainstTwo(race, new OnMonitor(Flaw.WAKES_ONE));
    }

    @Finds({"take() returned null", "wakes spuriously", "wait();"})
    @RaceTest
    void spuriousWakeUpOfMonitor(Race race) {
        oneAgainstOne(race, new OnMonitor(Flaw.IF_INSTEAD_OF_WHILE));
    }

    @RaceTest
    void condition(Race race) {
        twoAgainstTwo(race, new OnLock(Flaw.NONE));
    }

    @Finds({"take() returned null", "wakes spuriously", "filled.await();"})
    @RaceTest
    void spuriousWakeUpOfCondition(Race race) {
        oneAgainstOne(race, new OnLock(Flaw.IF_INSTEAD_OF_WHILE));
    }

    @Finds("The waiter was overtaken")
    @RaceTest
    void barging(Race race) {
        Mailbox mailbox = new OnLock(Flaw.NONE);
        Actor<String> waiter =
                race.actorWithResult("waiter", mailbox::take).mayBlock().startFirst();
        race.actor("barger", () -> {
                    mailbox.put("a");
                    mailbox.take();
                })
                .mayBlock();
        race.run();

        race.check(!waiter.isBlocked(), "The waiter was overtaken.");
    }

    @Finds({"The younger waiter was woken", "happens to wake younger"})
    @RaceTest
    void notifyPicksAnyWaiter(Race race) {
        Mailbox mailbox = new OnMonitor(Flaw.WAKES_ONE);
        race.actor("older", mailbox::take).mayBlock().startFirst();
        Actor<Void> younger = race.actor("younger", mailbox::take).mayBlock().startFirst();
        race.actor("producer", () -> mailbox.put("a"));
        race.run();

        race.check(younger.isBlocked(), "The younger waiter was woken.");
    }

    @RaceTest
    void parking(Race race) {
        passGate(race, Gate::await);
    }

    @Finds("waiter never returns")
    @RaceTest
    void wakeUpLostAfterSpinning(Race race) {
        passGate(race, Gate::awaitButRegisterLate);
    }

    @Finds("wakes spuriously")
    @RaceTest
    void spuriousReturnFromPark(Race race) {
        passGate(race, Gate::awaitButParkOnce);
    }

    @RaceTest
    void timeOut(Race race) {
        handOverAsTimeRunsOut(race, new OnLock(Flaw.NONE));
    }

    @Finds({"The item was lost", "time passes"})
    @RaceTest
    void timeOutThatLosesAnItem(Race race) {
        handOverAsTimeRunsOut(race, new OnLock(Flaw.IGNORES_ITEM_AFTER_TIME_OUT));
    }

    @RaceTest
    void deadlineOutlastsASpuriousWakeUp(Race race) {
        wakeHalfway(race, new OnLock(Flaw.NONE));
    }

    @Finds({"poll() is late", "wakes spuriously"})
    @RaceTest
    void spuriousWakeUpRestartsTheTimeOut(Race race) {
        wakeHalfway(race, new OnLock(Flaw.RESTARTS_TIME_OUT));
    }

    @Finds("poll() timed out")
    @RaceTest
    void timeOutInsideJdkQueue(Race race) {
        BlockingQueue<String> queue = new SynchronousQueue<>();
        Actor<String> consumer =
                race.actorWithResult("consumer", () -> queue.poll(1, MINUTES)).startFirst();
        race.actor("producer", () -> queue.offer("a"));
        race.timePasses(1, MINUTES);
        race.run();

        race.check(consumer.result() != null, "poll() timed out.");
    }

    @RaceTest
    void interruptEndsTheWaitOrStaysSet(Race race) {
        Mailbox mailbox = new OnMonitor(Flaw.NONE);
        Actor<String> consumer = race.actorWithResult("consumer", mailbox::take).mayThrow(InterruptedException.class);
        race.actor("producer", () -> mailbox.put("a"));
        race.actor("interrupter", consumer::interrupt);
        race.run();

        race.check(consumer.threw() != consumer.isInterrupted(), "The interrupt was lost or doubled.");
    }

    @RaceTest
    void longWaitsExpireOnlyWhenAsked(Race race) throws InterruptedException {
        long start = System.nanoTime();
        long timeOfDay = System.currentTimeMillis();
        Actor<Void> sleeper = race.actor("sleeper", () -> HOURS.sleep(2)).startFirst();
        race.setWallClock(-5, HOURS);

        assertThat(new CountDownLatch(1).await(1, HOURS)).isFalse();
        assertThat(sleeper.isBlocked()).isTrue();
        race.elapse(1, HOURS);

        assertThat(sleeper.isBlocked()).isFalse();
        assertThat(race.timeOuts()).isEqualTo(2);
        assertThat((System.nanoTime() - start) / MINUTES.toNanos(1)).isEqualTo(120);
        assertThat(System.currentTimeMillis() - timeOfDay).isEqualTo(HOURS.toMillis(-3));
    }

    private static void wakeHalfway(Race race, OnLock mailbox) {
        Actor<Void> poller =
                race.actor("poller", () -> mailbox.poll(10, MINUTES)).mayBlock().startFirst();
        race.elapse(6, MINUTES);
        race.run();
        race.check(poller.isBlocked(), "poll() is early.");
        race.elapse(5, MINUTES);
        race.check(!poller.isBlocked(), "poll() is late.");
    }

    private static void oneAgainstOne(Race race, Mailbox mailbox) {
        Actor<String> consumer = race.actorWithResult("consumer", mailbox::take);
        race.actor("producer", () -> mailbox.put("a"));
        race.run();

        race.check("a".equals(consumer.result()), "take() %s.", consumer.outcome());
    }

    private static void twoAgainstTwo(Race race, Mailbox mailbox) {
        Actor<String> first = race.actorWithResult("consumer-1", mailbox::take).startFirst();
        Actor<String> second = race.actorWithResult("consumer-2", mailbox::take).startFirst();
        race.actor("producer-1", () -> mailbox.put("a"));
        race.actor("producer-2", () -> mailbox.put("b"));
        race.run();

        assertThat(first.result() + second.result()).isIn("ab", "ba");
    }

    private static void passGate(Race race, Consumer<Gate> await) {
        Gate gate = new Gate();
        race.actor("waiter", () -> {
            await.accept(gate);
            race.check(gate.isOpen(), "The waiter passed a closed gate.");
        });
        race.actor("opener", gate::open);
        race.run();
    }

    private static void handOverAsTimeRunsOut(Race race, OnLock mailbox) {
        Actor<String> consumer =
                race.actorWithResult("consumer", () -> mailbox.poll(1, MINUTES)).startFirst();
        Actor<Boolean> producer = race.actorWithResult("producer", () -> mailbox.handOver("a"));
        race.timePasses(1, MINUTES);
        race.run();

        race.check(producer.result() == (consumer.result() != null), "The item was lost.");
    }
}
