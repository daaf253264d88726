package poolkatas.katas.scheduler;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledFuture;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.pool.CancelPolicy;
import poolkatas.schedule.ScheduledPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(5)
class ShutdownTest extends SchedulerFixture {

    @Test
    @DisplayName("after shutdown() new tasks are rejected (invariant 5)")
    void rejectsAfterShutdown() {
        ScheduledPool pool = scheduler(1);
        occupy(pool);

        pool.shutdown();

        assertThat(pool).rejects(tasks.quick());
        Call.run("scheduleAtFixedRate()", () -> pool.scheduleAtFixedRate(() -> {}, 1, 1, HOURS))
                .assertThrows(RejectedExecutionException.class);
        assertThat(pool.getQueue().size()).as("queued tasks").isZero();
    }

    @Test
    @Tag(KataTest.OURS)
    @DisplayName("a rejected task's future goes to the rejection policy (invariant 5)")
    void asksTheRejectionPolicy() {
        ScheduledPool pool = stoppedAtTheEnd(new ScheduledPool(1, factory, new CancelPolicy()));
        pool.shutdown();

        awaitCancelled("a task that is rejected under CancelPolicy", pool.schedule(() -> {}, 1, HOURS));
    }

    @Test
    @DisplayName("by default, shutdown() keeps one-off tasks and cancels periodic ones (invariant 5)")
    void defaultPolicies() {
        ScheduledPool pool = scheduler(2);
        ScheduledFuture<?> oneOff = pool.schedule(() -> {}, 1, HOURS);
        ScheduledFuture<?> periodic = pool.scheduleAtFixedRate(() -> {}, 1, 1, HOURS);

        pool.shutdown();

        assertThat(periodic.isCancelled()).as("the periodic task is cancelled").isTrue();
        assertThat(oneOff.isCancelled()).as("the one-off task is cancelled").isFalse();
        assertThat(pool.getQueue().size()).as("queued tasks").isOne();
        assertThat(pool).hasNotTerminated();
    }

    @Test
    @DisplayName("a one-off task runs after shutdown() when it is due, and then the pool ends (invariant 5)")
    void keptTaskStillRuns() {
        ScheduledPool pool = scheduler(2);
        pool.prestartAllCoreThreads();
        Task task = tasks.quick();
        pool.schedule(task, 2 * SHORT_MILLIS, MILLISECONDS);

        pool.shutdown();

        assertThat(task).ranOnce();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a cancelled task does not hold up termination (invariant 5)")
    void cancelledTasksAreDropped() {
        ScheduledPool pool = scheduler(1);
        pool.schedule(() -> {}, 1, HOURS).cancel(false);
        Waits.untilAtRest();

        pool.shutdown();

        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("told to drop delayed tasks, shutdown() still runs those that are due (invariant 5)")
    void dropsOnlyWhatIsNotDue() {
        ScheduledPool pool = scheduler(1);
        pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        HeldTask gate = occupy(pool);
        Task due = submitQuick(pool);
        ScheduledFuture<?> farOff = pool.schedule(() -> {}, 1, HOURS);

        pool.shutdown();
        gate.release();

        assertThat(farOff.isCancelled()).as("the far-off task is cancelled").isTrue();
        assertThat(due).ranOnce();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a periodic task that is running at shutdown() finishes, and is then cancelled (invariant 5)")
    void runningPeriodicTaskIsNotRequeued() {
        ScheduledPool pool = scheduler(1);
        HeldTask task = tasks.held();
        ScheduledFuture<?> future = pool.scheduleAtFixedRate(task, 0, 1, HOURS);
        task.awaitStarted();

        pool.shutdown();
        task.release();

        awaitCancelled("the periodic task", future);
        assertThat(pool).terminates();
        assertThat(task).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("a periodic task that a worker has taken but not begun at shutdown() does not run (invariant 5)")
    void takenPeriodicTaskDoesNotRun() {
        HeldTask hook = tasks.held();
        ScheduledPool pool = stoppedAtTheEnd(new ScheduledPool(1, factory) {
            @Override
            protected void beforeExecute(Thread thread, Runnable task) {
                hook.run();
            }
        });
        Task task = tasks.quick();
        ScheduledFuture<?> future = pool.scheduleAtFixedRate(task, 0, 1, HOURS);
        hook.awaitStarted();

        pool.shutdown();
        hook.release();

        awaitCancelled("the periodic task", future);
        assertThat(task).hasNotStarted();
    }

    @Test
    @DisplayName("told to keep periodic tasks, the pool runs them until it is told otherwise (invariant 5)")
    void periodicTasksCanBeKept() {
        ScheduledPool pool = scheduler(1);
        pool.setContinueExistingPeriodicTasksAfterShutdownPolicy(true);
        Task task = tasks.quick();
        ScheduledFuture<?> future = pool.scheduleWithFixedDelay(task, 0, 1, MILLISECONDS);

        pool.shutdown();
        awaitRuns(task, task.starts() + 3);

        pool.setContinueExistingPeriodicTasksAfterShutdownPolicy(false);
        awaitCancelled("the periodic task", future);
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("shutdownNow() hands back every queued task, and no policy keeps a series going (invariant 5)")
    void shutdownNowOverridesThePolicies() {
        ScheduledPool pool = scheduler(1);
        pool.setContinueExistingPeriodicTasksAfterShutdownPolicy(true);
        HeldTask task = tasks.held();
        ScheduledFuture<?> running = pool.scheduleAtFixedRate(task, 0, 1, HOURS);
        task.awaitStarted();
        Object farOff = pool.schedule(() -> {}, 1, HOURS);

        List<Object> neverRun = List.copyOf(pool.shutdownNow());

        assertThat(neverRun).as("what shutdownNow() returned").containsExactly(farOff);
        awaitCancelled("the periodic task that was running", running);
        assertThat(pool).terminates();
    }
}
