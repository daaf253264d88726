package poolkatas.katas.scheduler;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.LONG_MILLIS;

import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.schedule.ScheduledPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(3)
class PeriodicTest extends SchedulerFixture {

    @Test
    @DisplayName("a periodic task runs again and again, and its future stays open (invariant 3)")
    void repeats() {
        ScheduledPool pool = scheduler(1);
        Task atRate = tasks.quick();
        Task withDelay = tasks.quick();

        List<ScheduledFuture<?>> futures = List.of(
                pool.scheduleAtFixedRate(atRate, 0, 1, MILLISECONDS),
                pool.scheduleWithFixedDelay(withDelay, 0, 1, MILLISECONDS));

        awaitRuns(atRate, 3);
        awaitRuns(withDelay, 3);
        assertThat(futures).as("the futures").noneMatch(Future::isDone);
    }

    @Test
    @DisplayName("a run that overruns is never overlapped, although another worker is free (invariant 3)")
    void runsNeverOverlap() {
        ScheduledPool pool = scheduler(2);
        pool.prestartAllCoreThreads();
        HeldTask task = tasks.held();

        pool.scheduleAtFixedRate(task, 0, 1, MILLISECONDS);
        task.awaitStarted();

        Waits.staysTrue("no second run starts while the first goes on", () -> task.starts() == 1);
        task.release();
        awaitRuns(task, 2);
    }

    @Test
    @DisplayName("the longest period does not hold up an overdue task (invariant 6)")
    void longestPeriod() {
        ScheduledPool pool = scheduler(1);
        HeldTask periodic = tasks.held();
        pool.scheduleWithFixedDelay(periodic, 0, Long.MAX_VALUE, DAYS);
        periodic.awaitStarted();
        Task overdue = submitQuick(pool);
        Waits.untilAtRest();

        periodic.release();

        assertThat(overdue).ranOnce();
        assertThat(periodic).ranOnce();
    }

    @Test
    @DisplayName("a run that throws ends the series, and fails its future (invariant 4)")
    void failureEndsTheSeries() {
        ScheduledPool pool = scheduler(1);
        Planned.Boom boom = new Planned.Boom();
        Task failing = tasks.throwing(boom);

        ScheduledFuture<?> future = pool.scheduleAtFixedRate(failing, 0, LONG_MILLIS, MILLISECONDS);

        assertThat(Call.of("get()", future::get).assertThrows(ExecutionException.class))
                .as("what get() threw")
                .hasCause(boom);
        assertThat(pool).runs(tasks.quick());
        assertThat(pool.getQueue().size()).as("queued tasks after the failure").isZero();
    }

    @Test
    @DisplayName("cancel() during a run lets it finish, and ends the series (invariant 4)")
    void cancelEndsTheSeries() {
        ScheduledPool pool = scheduler(1);
        HeldTask task = tasks.held();
        ScheduledFuture<?> future = pool.scheduleAtFixedRate(task, 0, 1, NANOSECONDS);
        task.awaitStarted();

        assertThat(future.cancel(false)).as("cancel(false)").isTrue();
        task.release();

        assertThat(pool).runs(tasks.quick());
        assertThat(task).ranOnce().wasNeverInterrupted();
        assertThat(future.cancel(false)).as("a second cancel(false)").isFalse();
    }

    @Test
    @DisplayName("cancel(true) interrupts the run (invariant 4)")
    void cancelCanInterrupt() {
        HeldTask task = tasks.held();
        ScheduledFuture<?> future = scheduler(1).scheduleWithFixedDelay(task, 0, 1, MILLISECONDS);
        task.awaitStarted();

        future.cancel(true);

        assertThat(task).wasInterrupted();
    }

    @Test
    @DisplayName("a cancelled task stays queued, unless the policy is to remove it (invariant 4)")
    void removeOnCancel() {
        ScheduledPool pool = scheduler(1);

        pool.schedule(() -> {}, 1, HOURS).cancel(false);
        assertThat(pool.getQueue().size())
                .as("queued tasks after one cancel, by default")
                .isOne();

        pool.purge();
        pool.setRemoveOnCancelPolicy(true);
        pool.schedule(() -> {}, 1, HOURS).cancel(false);
        assertThat(pool.getQueue().size())
                .as("queued tasks after a cancel, with remove-on-cancel")
                .isZero();
    }

    @Test
    @DisplayName("a removed task can be collected, although a worker went to sleep for it (invariant 4)")
    void removedTaskIsLetGo() {
        ScheduledPool pool = scheduler(1);
        pool.setRemoveOnCancelPolicy(true);
        WeakReference<Future<?>> future = new WeakReference<>(pool.schedule(() -> {}, 1, HOURS));
        Waits.untilAtRest();

        future.get().cancel(false);

        Waits.untilCollected("a cancelled task's future", future);
    }

    @Test
    @DisplayName("what decorateTask() returns goes back in the queue after every run (invariant 3)")
    void decorationLasts() {
        AtomicInteger decoratedRuns = new AtomicInteger();
        ScheduledPool pool = stoppedAtTheEnd(new ScheduledPool(1, factory) {
            @Override
            protected <V> RunnableScheduledFuture<V> decorateTask(Runnable task, RunnableScheduledFuture<V> scheduled) {
                return countingRuns(scheduled, decoratedRuns);
            }
        });
        Task task = tasks.quick();

        pool.scheduleWithFixedDelay(task, 0, 1, MILLISECONDS);

        awaitRuns(task, 3);
        assertThat(decoratedRuns.get())
                .as("runs that went through the decoration, of 3 or more")
                .isGreaterThanOrEqualTo(3);
    }

    @SuppressWarnings("unchecked") // A proxy has no type arguments.
    private static <V> RunnableScheduledFuture<V> countingRuns(RunnableScheduledFuture<V> inner, AtomicInteger runs) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            runs.addAndGet(method.getName().equals("run") ? 1 : 0);
            return method.getName().equals("equals") ? proxy == arguments[0] : method.invoke(inner, arguments);
        };
        return (RunnableScheduledFuture<V>)
                Proxy.newProxyInstance(null, new Class<?>[] {RunnableScheduledFuture.class}, handler);
    }
}
