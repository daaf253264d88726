package poolkatas.pool;

import static poolkatas.testkit.KataAssertions.assertThat;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;

/** A pool hides what interruptIfIdle answers, so this test stands in the worker's package and plays the pool itself. */
@Order(2)
@Tag(KataTest.OURS)
class InterruptIfIdleTest extends PoolFixture {

    @Test
    @DisplayName("interruptIfIdle says whether the worker was idle (invariant 5)")
    void saysWhetherItWasIdle() {
        HeldTask task = tasks.held();
        HeldTask waitForMore = tasks.held();
        WorkerLoop loop = new WorkerLoop(new NoMoreTasks(waitForMore), task);
        Call<Void> worker = Call.run("the worker", loop::run);

        task.awaitStarted();
        assertThat(loop.interruptIfIdle(worker.thread()))
                .as("the answer during a task")
                .isFalse();

        task.release();
        waitForMore.awaitStarted();
        assertThat(loop.interruptIfIdle(worker.thread()))
                .as("the answer during nextTask()")
                .isTrue();
        worker.result();
    }

    private record NoMoreTasks(Runnable waitForMore) implements WorkerSeam {
        @Override
        public Runnable nextTask() {
            waitForMore.run();
            return null;
        }

        @Override
        public boolean isStopping() {
            return false;
        }

        @Override
        public void beforeExecute(Thread thread, Runnable task) {}

        @Override
        public void afterExecute(Runnable task, Throwable failure) {}

        @Override
        public void countCompleted() {}

        @Override
        public void workerExited(boolean abruptly) {}
    }
}
