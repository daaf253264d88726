package poolkatas.katas.future;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** What people are told about futures, tried on the JDK's own. */
@Order(4)
@Tag(KataTest.BELIEF)
class TaskFutureBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: a result needs no blocking get(), for done() calls back")
    void doneCallsBack() {
        Queue<Future<String>> finished = new ConcurrentLinkedQueue<>();
        FutureTask<String> future = new FutureTask<>(() -> "value") {
            @Override
            protected void done() {
                finished.add(this);
            }
        };

        jdkPool(1, 1, new LinkedBlockingQueue<>()).execute(future);

        Waits.until("done() is called", () -> finished.contains(future));
        assertThat(future).isDone();
    }

    @Test
    @DisplayName("JDK: a CompletableFuture calls back on the thread that completes it")
    void completableFutureCallsBack() {
        HeldTask work = tasks.held();
        Task callback = tasks.quick();
        CompletableFuture.runAsync(work, jdkPool(1, 1, new LinkedBlockingQueue<>()))
                .thenRun(callback);

        work.release();

        assertThat(callback).ranOnce().ranOn(work.thread());
    }

    @Test
    @DisplayName("JDK: a cancelled future is done while its task is still running")
    void doneDoesNotMeanStopped() {
        HeldTask task = tasks.stubborn();
        Future<?> future = jdkPool(1, 1, new LinkedBlockingQueue<>()).submit(task);
        task.awaitStarted();

        future.cancel(true);

        assertThat(task).wasInterrupted();
        assertThat(future).isDone();
        assertThat(task.isFinished()).as("whether the task has finished").isFalse();
    }

    @Test
    @DisplayName("JDK: cancel(true) on a CompletableFuture interrupts nothing")
    void completableFutureDoesNotInterrupt() {
        HeldTask task = tasks.held();
        Future<?> future = CompletableFuture.runAsync(task, jdkPool(1, 1, new LinkedBlockingQueue<>()));
        task.awaitStarted();

        future.cancel(true);

        task.finish();
        assertThat(future).isCancelled();
        assertThat(task).wasNeverInterrupted();
    }
}
