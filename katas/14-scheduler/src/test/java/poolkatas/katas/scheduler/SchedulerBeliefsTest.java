package poolkatas.katas.scheduler;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** What people are told about scheduling, tried on the JDK's own scheduler. */
@Order(7)
@Tag(KataTest.BELIEF)
class SchedulerBeliefsTest extends SchedulerFixture {

    @Test
    @DisplayName("JDK: at a fixed rate, an overrun holds up the next runs, which then come in a burst")
    void overrunCausesABurst() {
        ScheduledThreadPoolExecutor pool = jdkScheduler(1);
        HeldTask periodic = tasks.held();
        ScheduledFuture<?> future = pool.scheduleAtFixedRate(periodic, 0, 5, MILLISECONDS);
        Waits.until("the first run has taken four periods", () -> future.getDelay(MILLISECONDS) <= -20);

        Future<Integer> runsBeforeMyTurn = pool.submit(periodic::starts);
        periodic.release();

        assertThat(resultOf(runsBeforeMyTurn))
                .as("runs, back to back, before another task got a turn")
                .isGreaterThanOrEqualTo(5);
    }

    @Test
    @DisplayName("JDK: the runs of one task never overlap, however many threads are free")
    void runsNeverOverlap() {
        ScheduledThreadPoolExecutor pool = jdkScheduler(4);
        pool.prestartAllCoreThreads();
        HeldTask periodic = tasks.held();

        ScheduledFuture<?> future = pool.scheduleAtFixedRate(periodic, 0, 5, MILLISECONDS);

        periodic.awaitStarted();
        Waits.until("the first run has taken four periods", () -> future.getDelay(MILLISECONDS) <= -20);
        assertThat(periodic.starts()).as("runs begun").isOne();
    }

    @Test
    @DisplayName("JDK: a periodic task that throws is failed, not cancelled, and no handler hears of it")
    void failureIsSilent() {
        ScheduledThreadPoolExecutor pool = jdkScheduler(1);
        Task failing = tasks.throwing(new Planned.Boom());

        ScheduledFuture<?> future = pool.scheduleAtFixedRate(failing, 0, 1, MILLISECONDS);

        Call.of("get()", future::get).assertThrows(ExecutionException.class);
        assertThat(pool).runs(tasks.quick());
        assertThat(future.isCancelled()).as("isCancelled()").isFalse();
        assertThat(pool.getQueue()).as("the queue").isEmpty();
        assertThat(Stage.current().uncaught())
                .as("failures that reached a handler")
                .isEmpty();
    }

    @Test
    @DisplayName("JDK: catching Throwable keeps a job going, and so hides a fatal error from everybody")
    void catchingEverythingHidesErrors() {
        Task fatal = tasks.throwing(new Planned.Crash());

        ScheduledFuture<?> future =
                jdkScheduler(1).scheduleWithFixedDelay(() -> catchThrowable(fatal::run), 0, 1, MILLISECONDS);

        awaitRuns(fatal, 3);
        assertThat(future.isDone())
                .as("the future shows that something is wrong")
                .isFalse();
    }

    @Test
    @DisplayName("JDK: afterExecute can report a job's death without keeping it alive")
    void aHookCanReportTheFailure() {
        List<Future<?>> ended = new CopyOnWriteArrayList<>();
        ScheduledThreadPoolExecutor pool = stoppedAtTheEnd(new ScheduledThreadPoolExecutor(1, factory) {
            @Override
            protected void afterExecute(Runnable task, Throwable alwaysNull) {
                // Without isDone(), a get() on a healthy periodic task would block this worker for ever.
                if (task instanceof Future<?> future && future.isDone()) {
                    ended.add(future);
                }
            }
        });
        Planned.Boom boom = new Planned.Boom();

        pool.scheduleAtFixedRate(tasks.throwing(boom), 0, 1, MILLISECONDS);

        Waits.untilEqual("the number of futures that the hook saw end", 1, ended::size);
        assertThat(catchThrowable(ended.get(0)::get)).as("what get() threw").hasCause(boom);
    }

    @Test
    @DisplayName("JDK: by default, cancelled time-outs pile up in the queue")
    void cancelledTimersPileUp() {
        ScheduledThreadPoolExecutor pool = jdkScheduler(1);

        for (int i = 0; i < 10_000; i++) {
            pool.schedule(() -> {}, 1, HOURS).cancel(false);
        }

        assertThat(pool.getQueue().size()).as("queued tasks").isEqualTo(10_000);
    }

    private ScheduledThreadPoolExecutor jdkScheduler(int threads) {
        return stoppedAtTheEnd(new ScheduledThreadPoolExecutor(threads, factory));
    }
}
