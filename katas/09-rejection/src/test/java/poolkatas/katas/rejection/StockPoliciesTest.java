package poolkatas.katas.rejection;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.AbortPolicy;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.DiscardOldestPolicy;
import poolkatas.pool.DiscardPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;

@Order(1)
class StockPoliciesTest extends PoolFixture {

    private ThreadPool pool;
    private HeldTask running;
    private Task oldest;
    private Task younger;

    @BeforeEach
    void saturateAPool() {
        pool = pool(1, 1, new ArrayBlockingQueue<>(2));
        running = occupy(pool);
        oldest = submitQuick(pool);
        younger = submitQuick(pool);
    }

    @Test
    @DisplayName("abort: the submitter gets a RejectedExecutionException that names task and pool (invariant 1)")
    void abortThrows() {
        pool.setRejectedExecutionHandler(new AbortPolicy());
        Task extra = tasks.quick();

        Throwable thrown =
                Call.run("execute()", () -> pool.execute(extra)).assertThrows(RejectedExecutionException.class);

        assertThat(thrown.getMessage()).as("the message").contains(extra.toString(), "queued tasks = 2");
        assertOnlyTheseRun(oldest, younger);
    }

    @Test
    @DisplayName("abort: a pool that is shut down says so in the same way (invariant 1)")
    void abortAfterShutdown() {
        pool.setRejectedExecutionHandler(new AbortPolicy());
        pool.shutdown();

        assertThat(pool).rejects(tasks.quick());
    }

    @Test
    @DisplayName("caller-runs: the task has run, on the submitter's thread, when execute() returns (invariant 2)")
    void callerRuns() {
        pool.setRejectedExecutionHandler(new CallerRunsPolicy());

        Task extra = submitQuick(pool);

        assertThat(extra).ranOnce().ranOn(Thread.currentThread());
        assertOnlyTheseRun(extra, oldest, younger);
    }

    @Test
    @DisplayName("caller-runs: the task's exception reaches the submitter (invariant 2)")
    void callerGetsTheException() {
        pool.setRejectedExecutionHandler(new CallerRunsPolicy());

        Call.run("execute()", () -> pool.execute(tasks.throwing(new Planned.Boom())))
                .assertThrows(Planned.Boom.class);
    }

    @Test
    @DisplayName("caller-runs: one submitter's slow task holds up no other submitter (invariant 7)")
    void callersRunSideBySide() {
        pool.setRejectedExecutionHandler(new CallerRunsPolicy());
        HeldTask slow = tasks.held();
        Call.run("the first submitter", () -> pool.execute(slow));
        slow.awaitStarted();

        Task quick = Call.of("the second submitter's execute()", () -> submitQuick(pool))
                .result();

        assertThat(quick).ranOnce();
    }

    @Test
    @DisplayName("caller-runs: after shutdown() the task is dropped (invariant 2)")
    void callerRunsNothingAfterShutdown() {
        pool.setRejectedExecutionHandler(new CallerRunsPolicy());
        pool.shutdown();

        assertThat(pool).accepts(tasks.quick());

        assertOnlyTheseRun(oldest, younger);
    }

    @Test
    @DisplayName("discard: the new task is dropped in silence (invariant 3)")
    void discards() {
        pool.setRejectedExecutionHandler(new DiscardPolicy());

        assertThat(pool).accepts(tasks.quick());

        assertOnlyTheseRun(oldest, younger);
    }

    @Test
    @DisplayName("discard-oldest: the head of the queue makes way for the new task (invariant 4)")
    void discardsTheOldest() {
        pool.setRejectedExecutionHandler(new DiscardOldestPolicy());

        Task extra = submitQuick(pool);

        assertOnlyTheseRun(younger, extra);
    }

    @Test
    @DisplayName("discard-oldest: if another submitter takes the room, the task is not lost (invariant 4)")
    void roomIsTaken() {
        Task rival = tasks.quick();
        AtomicBoolean rivalIsWaiting = new AtomicBoolean(true);
        ThreadPool contested = pool(1, 1, new ArrayBlockingQueue<>(1) {
            @Override
            public Runnable poll() {
                Runnable dropped = super.poll();
                if (rivalIsWaiting.getAndSet(false)) {
                    add(rival);
                }
                return dropped;
            }
        });
        contested.setRejectedExecutionHandler(new DiscardOldestPolicy());
        occupy(contested);
        submitQuick(contested);

        Task newest = submitQuick(contested);

        assertThat(contested.getQueue()).as("the queue").containsExactly(newest);
    }

    @Test
    @DisplayName("discard-oldest: if the workers have emptied the queue meanwhile, the task runs (invariant 4)")
    void nothingLeftToDiscard() {
        running.release();
        younger.awaitFinished();
        Task extra = tasks.quick();

        new DiscardOldestPolicy().rejectedExecution(extra, pool);

        assertThat(extra).ranOnce();
    }

    @Test
    @DisplayName("discard-oldest: if the last worker has retired meanwhile, the task still runs (invariant 4)")
    void noWorkerLeft() {
        ThreadPool deserted = pool(0, 1, new ArrayBlockingQueue<>(1));
        Task extra = tasks.quick();

        new DiscardOldestPolicy().rejectedExecution(extra, deserted);

        assertThat(extra).ranOnce();
    }

    @Test
    @DisplayName("discard-oldest: after shutdown() the backlog is left alone (invariant 4)")
    void discardsNoBacklogAfterShutdown() {
        pool.setRejectedExecutionHandler(new DiscardOldestPolicy());
        pool.shutdown();

        assertThat(pool).accepts(tasks.quick());

        assertOnlyTheseRun(oldest, younger);
    }

    private void assertOnlyTheseRun(Task... expected) {
        running.release();
        pool.shutdown();
        assertThat(pool).terminates();
        assertThat(tasks.started().stream().skip(1))
                .as("tasks run after the first")
                .containsExactly(expected);
    }
}
