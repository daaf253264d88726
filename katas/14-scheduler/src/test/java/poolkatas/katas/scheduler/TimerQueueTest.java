package poolkatas.katas.scheduler;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.LONG_MILLIS;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Delayed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.schedule.TimerQueue;
import poolkatas.testkit.Call;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Waits;

@KataTest
@Order(1)
class TimerQueueTest {

    private BlockingQueue<Runnable> queue;

    @BeforeEach
    void makeQueue() {
        queue = new TimerQueue();
    }

    @Test
    @DisplayName("offer() accepts a timer, and refuses null and what is no timer (invariant 1)")
    void acceptsOnlyTimers() {
        assertThat(queue.offer(new Timer("timer", LONG_MILLIS)))
                .as("offer(timer)")
                .isTrue();

        Call.run("offer(null)", () -> queue.offer(null)).assertThrows(NullPointerException.class);
        Call.run("offer(a plain Runnable)", () -> queue.offer(() -> {})).assertThrows(ClassCastException.class);

        assertThat(queue.size()).as("size() after the refusals").isOne();
    }

    @Test
    @DisplayName("timers that are due come out at once, the most overdue first (invariant 1)")
    void dueTimersComeOutInOrder() {
        Timer first = new Timer("first", -2 * LONG_MILLIS);
        Timer second = new Timer("second", -LONG_MILLIS);
        Timer third = new Timer("third", 0);
        queue.addAll(List.of(second, new Timer("far off", LONG_MILLIS), third, first));

        List<Runnable> taken = Call.of("three calls of take()", () -> List.of(queue.take(), queue.take(), queue.take()))
                .result();

        assertThat(taken).as("the timers taken").containsExactly(first, second, third);
        assertThat(queue.size()).as("size() afterwards").isOne();
    }

    @Test
    @DisplayName("take() waits until the timer is due (invariant 1)")
    void takeWaitsUntilDue() {
        queue.add(new Timer("timer", SHORT_MILLIS));

        long delay = Call.of("take()", () -> ((Delayed) queue.take()).getDelay(NANOSECONDS))
                .result();

        assertThat(delay).as("the nanoseconds that the timer still had to go").isNotPositive();
    }

    @Test
    @DisplayName("a timer that is due wakes a thread that waits on an empty queue (invariant 2)")
    void offerWakesAWaiter() {
        Call<Runnable> taker = Call.of("take()", queue::take).awaitBlocked();
        Timer timer = new Timer("timer", 0);

        queue.add(timer);

        assertThat(taker.result()).as("what take() returned").isSameAs(timer);
    }

    @Test
    @DisplayName("threads that wait for a far-off timer sleep, and do not poll (invariant 2)")
    void waitersSleep() {
        queue.add(new Timer("far off", LONG_MILLIS));

        Call<Runnable> taker = interruptedAtTheEnd(Call.of("take()", queue::take));

        Waits.noThreadPolls();
        taker.assertStillBlocked();
    }

    @Test
    @DisplayName("an earlier timer cuts short the wait for a later one (invariant 2)")
    void earlierTimerCutsTheWaitShort() {
        queue.add(new Timer("far off", LONG_MILLIS));
        Call<Runnable> taker = Call.of("take()", queue::take).awaitBlocked();
        Timer sooner = new Timer("sooner", SHORT_MILLIS);

        queue.add(sooner);

        assertThat(taker.result()).as("what take() returned").isSameAs(sooner);
    }

    @Test
    @DisplayName("an earlier timer is taken on time when two threads wait for a later one (invariant 2)")
    void earlierTimerReachesOneOfTwoWaiters() {
        Call<Runnable> one = Call.of("the first take()", queue::take).awaitBlocked();
        Call<Runnable> other = Call.of("the second take()", queue::take).awaitBlocked();
        queue.add(new Timer("far off", LONG_MILLIS));
        Waits.untilAtRest();

        queue.add(new Timer("sooner", SHORT_MILLIS));

        Waits.until("one of the two gets the earlier timer", () -> one.isDone() || other.isDone());
        interruptedAtTheEnd(one.isDone() ? other : one);
    }

    @Test
    @DisplayName("two waiters get one timer each (invariant 2)")
    void secondTimerFindsASecondWaiter() {
        Call<Runnable> one = Call.of("the first take()", queue::take).awaitBlocked();
        Call<Runnable> other = Call.of("the second take()", queue::take).awaitBlocked();
        List<Runnable> timers = List.of(new Timer("a", 2 * SHORT_MILLIS), new Timer("b", 2 * SHORT_MILLIS));

        queue.addAll(timers);

        assertThat(List.of(one.result(), other.result())).as("the timers taken").hasSameElementsAs(timers);
    }

    @Test
    @DisplayName("an interrupt ends take(), and leaves the queue in working order (invariant 2)")
    void interruptEndsTheWait() {
        Timer timer = new Timer("timer", LONG_MILLIS);
        queue.add(timer);

        Call.of("take()", queue::take).awaitBlocked().interrupt().assertThrows(InterruptedException.class);

        timer.becomeDue();
        assertThat(Call.of("the next take()", queue::take).result())
                .as("what it returned")
                .isSameAs(timer);
    }

    @Test
    @DisplayName("a timed poll() gives up after its time-out, and leaves a timer that is not due (invariant 1)")
    void pollTimesOut() {
        assertPollTimesOut("an empty queue");

        queue.add(new Timer("far off", LONG_MILLIS));

        assertPollTimesOut("a far-off timer");
        assertThat(queue.size()).as("size() afterwards").isOne();
    }

    @Test
    @DisplayName("a time-out of zero or less does not wait, but takes a timer that is due (invariant 6)")
    void pollWithoutPatience() {
        Timer due = new Timer("due", 0);
        queue.addAll(List.of(due, new Timer("far off", LONG_MILLIS)));

        assertThat(Call.of("poll(0)", () -> queue.poll(0, NANOSECONDS)).result())
                .as("the first poll(0)")
                .isSameAs(due);
        for (long timeout : new long[] {0, -1, Long.MIN_VALUE}) {
            assertThat(Call.of("poll(" + timeout + ")", () -> queue.poll(timeout, NANOSECONDS))
                            .result())
                    .as("poll(%d) with no timer due", timeout)
                    .isNull();
        }
    }

    @Test
    @DisplayName("the longest time-out waits, and gets a timer when it is due (invariant 6)")
    void pollWithEndlessPatience() {
        Call<Runnable> poller = Call.of("poll(Long.MAX_VALUE, DAYS)", () -> queue.poll(Long.MAX_VALUE, DAYS))
                .awaitBlocked();
        Timer timer = new Timer("timer", SHORT_MILLIS);

        queue.add(timer);

        assertThat(poller.result()).as("what poll() returned").isSameAs(timer);
    }

    private void assertPollTimesOut(String situation) {
        long start = System.nanoTime();
        Runnable polled = Call.of("poll() on " + situation, () -> queue.poll(SHORT_MILLIS, MILLISECONDS))
                .result();

        assertThat(polled).as("poll() on %s", situation).isNull();
        assertThat(NANOSECONDS.toMillis(System.nanoTime() - start))
                .as("the milliseconds that poll() waited on %s", situation)
                .isGreaterThanOrEqualTo(SHORT_MILLIS);
    }

    private static <T> Call<T> interruptedAtTheEnd(Call<T> call) {
        Stage.current().afterwards(() -> call.interrupt().assertThrows(InterruptedException.class));
        return call;
    }
}
