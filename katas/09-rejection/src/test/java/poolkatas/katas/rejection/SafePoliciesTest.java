package poolkatas.katas.rejection;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.LONG_MILLIS;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.pool.CancelPolicy;
import poolkatas.pool.RejectionPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.pool.WaitPolicy;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** Policies that the JDK lacks. They leave nobody waiting for a task that will never run. */
@Order(2)
@Tag(KataTest.OURS)
class SafePoliciesTest extends PoolFixture {

    private ThreadPool pool;
    private HeldTask running;
    private Task queued;
    private Task extra;

    @BeforeEach
    void saturateAPool() {
        pool = pool(1, 1, new ArrayBlockingQueue<>(1));
        running = occupy(pool);
        queued = submitQuick(pool);
        extra = tasks.quick();
    }

    @Test
    @DisplayName("cancel: a plain task is dropped (invariant 5)")
    void cancelDropsAPlainTask() {
        pool.setRejectedExecutionHandler(new CancelPolicy());

        assertThat(pool).accepts(extra);

        assertExtraNeverRuns();
    }

    @Test
    @DisplayName("cancel: get() on a dropped task's future throws, in place of waiting for ever (invariant 5)")
    void cancelEndsTheFuture() {
        pool.setRejectedExecutionHandler(new CancelPolicy());

        Future<?> future = pool.submit(extra);

        Call.of("get()", future::get).assertThrows(CancellationException.class);
        assertExtraNeverRuns();
    }

    @Test
    @DisplayName("cancel: that holds for any Future, and after shutdown() too (invariant 5)")
    void cancelAfterShutdown() {
        pool.setRejectedExecutionHandler(new CancelPolicy());
        pool.shutdown();
        FutureTask<Void> future = new FutureTask<>(extra, null);

        pool.execute(future);

        assertThat(future.isCancelled()).as("isCancelled()").isTrue();
    }

    @Test
    @DisplayName("wait: the submitter blocks until there is room, and a worker runs the task (invariant 6)")
    void waitsForRoom() {
        Call<Void> submitter = blockedSubmitter();
        Waits.noThreadPolls();

        running.release();

        submitter.result();
        assertThat(queued).ranOnce();
        assertThat(extra).ranOnce().ranOn(running.thread());
    }

    @Test
    @DisplayName("wait: when the time is up, and no sooner, the task is rejected (invariant 6)")
    void givesUpInTime() {
        pool.setRejectedExecutionHandler(new WaitPolicy(SHORT_MILLIS, MILLISECONDS));
        long start = System.nanoTime();

        Call.run("execute()", () -> pool.execute(extra)).assertThrows(RejectedExecutionException.class);

        assertThat(NANOSECONDS.toMillis(System.nanoTime() - start))
                .as("milliseconds waited")
                .isGreaterThanOrEqualTo(SHORT_MILLIS);
        assertExtraNeverRuns();
    }

    @Test
    @DisplayName("wait: a time-out of zero rejects at once (invariant 6)")
    void zeroTimeOut() {
        pool.setRejectedExecutionHandler(new WaitPolicy(0, MILLISECONDS));

        Call.run("execute()", () -> pool.execute(extra)).assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("wait: an interrupt ends the wait with a rejection, and is not lost (invariant 6)")
    void interruptEndsTheWait() {
        Call<Void> submitter = blockedSubmitter().interrupt();

        submitter.assertThrows(RejectedExecutionException.class);

        assertThat(submitter.endedInterrupted())
                .as("the submitter's interrupt flag")
                .isTrue();
        assertExtraNeverRuns();
    }

    @Test
    @DisplayName("wait: one waiting submitter does not keep another from giving up (invariant 7)")
    void waitersAreIndependent() {
        blockedSubmitter();
        Call<Void> second = Call.run("the second execute()", () -> submitQuick(pool));
        Waits.untilAtRest();

        second.interrupt();

        second.assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("wait: a pool that is shut down is not waited for (invariant 6)")
    void noWaitAfterShutdown() {
        pool.setRejectedExecutionHandler(new WaitPolicy(LONG_MILLIS, MILLISECONDS));
        pool.shutdown();

        Call.run("execute()", () -> pool.execute(extra)).assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("wait: room that shutdownNow() makes is no welcome (invariant 6)")
    void stoppedWhileWaiting() {
        Call<Void> submitter = blockedSubmitter();

        List<Runnable> handedBack = pool.shutdownNow();

        // The task can slip in early enough for shutdownNow() to hand it back, which accounts for it as well.
        Waits.until("execute() ends", submitter::isDone);
        if (!handedBack.contains(extra)) {
            submitter.assertThrows(RejectedExecutionException.class);
        }
        assertThat(pool).terminates();
        assertThat(pool.getQueue()).as("the queue").isEmpty();
    }

    @Test
    @DisplayName("wait: a task that gets in after the pool has terminated is rejected (invariant 6)")
    void terminatedWhileWaiting() {
        HeldTask gap = tasks.held();
        ThreadPool closing = pool(1, 1, slowToAdmit(gap));
        Call<Void> submitter = Call.run("the policy", () -> waitPolicy().rejectedExecution(extra, closing));
        gap.awaitStarted();

        closing.shutdown();
        gap.release();

        submitter.assertThrows(RejectedExecutionException.class);
        assertThat(closing.getQueue()).as("the queue").isEmpty();
    }

    @Test
    @DisplayName("wait: a task that gets in after the last worker has retired still runs (invariant 6)")
    void lastWorkerLeftWhileWaiting() {
        ThreadPool deserted = pool(0, 1, new ArrayBlockingQueue<>(1));

        waitPolicy().rejectedExecution(extra, deserted);

        assertThat(extra).ranOnce();
    }

    private static RejectionPolicy waitPolicy() {
        return new WaitPolicy(Long.MAX_VALUE, DAYS);
    }

    private Call<Void> blockedSubmitter() {
        pool.setRejectedExecutionHandler(waitPolicy());
        return Call.run("execute()", () -> pool.execute(extra)).awaitBlocked();
    }

    private static BlockingQueue<Runnable> slowToAdmit(Runnable gap) {
        return new ArrayBlockingQueue<>(1) {
            @Override
            public boolean offer(Runnable task) {
                gap.run();
                return super.offer(task);
            }

            @Override
            public boolean offer(Runnable task, long timeout, TimeUnit unit) {
                return offer(task);
            }
        };
    }

    private void assertExtraNeverRuns() {
        running.release();
        assertThat(queued).ranOnce();
        assertThat(extra).hasNotStarted();
    }
}
