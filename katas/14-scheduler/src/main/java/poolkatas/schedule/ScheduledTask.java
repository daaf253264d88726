package poolkatas.schedule;

import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;
import poolkatas.future.TaskFuture;

/** A future that knows when it is due and whether it repeats. All its times come from {@link ScheduledPool#now}. */
class ScheduledTask<V> extends TaskFuture<V> implements RunnableScheduledFuture<V> {

    /** Belongs to the {@link TimerHeap}. */
    int heapIndex = TimerHeap.ABSENT;

    /** What stands for this task in the queue: itself, or what {@code decorateTask} made of it. The pool sets it. */
    RunnableScheduledFuture<V> queuedAs = this;

    /**
     * A task that is first due {@code delayNanos} from now.
     *
     * @param delayNanos any value; a negative one counts as zero, and one of over 100 years may be shortened to that
     * @param periodNanos above zero if the task repeats; it may be shortened likewise
     */
    ScheduledTask(ScheduledPool pool, Callable<V> task, long delayNanos, Repeat repeat, long periodNanos) {
        super(task);
        throw new UnsupportedOperationException("TODO: write the ScheduledTask constructor");
    }

    /** How long it is until the next run is due, which is negative if that is overdue. */
    @Override
    public long getDelay(TimeUnit unit) {
        throw new UnsupportedOperationException("TODO: write ScheduledTask.getDelay");
    }

    /** The task that is due first is the smaller. Of two that are due together, it is the one that was made first. */
    @Override
    public int compareTo(Delayed other) {
        throw new UnsupportedOperationException("TODO: write ScheduledTask.compareTo");
    }

    @Override
    public boolean isPeriodic() {
        throw new UnsupportedOperationException("TODO: write ScheduledTask.isPeriodic");
    }

    /**
     * Runs the task, or cancels it if the pool says that it may not run. A periodic task then goes back to the pool for
     * its next run, unless it has thrown or been cancelled.
     */
    @Override
    public void run() {
        throw new UnsupportedOperationException("TODO: write ScheduledTask.run");
    }

    /** Cancels the task. If the pool's policy is to remove on cancel, also takes it out of the queue. */
    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        throw new UnsupportedOperationException("TODO: write ScheduledTask.cancel");
    }
}
