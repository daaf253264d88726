package poolkatas.schedule;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;
import poolkatas.future.TaskFuture;

/** A future that knows when it is due and whether it repeats. All its times come from {@link ScheduledPool#now}. */
class ScheduledTask<V> extends TaskFuture<V> implements RunnableScheduledFuture<V> {

    // About 146 years. Clock readings may wrap round, so only differences mean anything, and with this limit the
    // difference between a far-off task and an overdue one still fits in a long.
    private static final long LONGEST_DELAY = Long.MAX_VALUE / 2;

    /** Belongs to the {@link TimerHeap}. */
    int heapIndex = TimerHeap.ABSENT;

    /** What stands for this task in the queue: itself, or what {@code decorateTask} made of it. The pool sets it. */
    RunnableScheduledFuture<V> queuedAs = this;

    private final ScheduledPool pool;
    private final long arrival;
    private final Repeat repeat;
    private final long period;

    // Changes only while the task is out of the queue, or the heap's order would break.
    private volatile long due;

    /**
     * A task that is first due {@code delayNanos} from now.
     *
     * @param delayNanos any value; a negative one counts as zero, and one of over 100 years may be shortened to that
     * @param periodNanos above zero if the task repeats; it may be shortened likewise
     */
    ScheduledTask(ScheduledPool pool, Callable<V> task, long delayNanos, Repeat repeat, long periodNanos) {
        super(task);
        this.pool = pool;
        this.repeat = repeat;
        arrival = pool.nextArrival();
        period = limited(periodNanos);
        due = pool.now() + limited(delayNanos);
    }

    /** How long it is until the next run is due, which is negative if that is overdue. */
    @Override
    public long getDelay(TimeUnit unit) {
        return unit.convert(due - pool.now(), NANOSECONDS);
    }

    /** The task that is due first is the smaller. Of two that are due together, it is the one that was made first. */
    @Override
    public int compareTo(Delayed other) {
        // Comparing two delays reads the clock twice, and so could put tasks that are due together in either order.
        if (other instanceof ScheduledTask<?> task) {
            return due == task.due ? Long.compare(arrival, task.arrival) : Long.signum(due - task.due);
        }
        return Long.compare(getDelay(NANOSECONDS), other.getDelay(NANOSECONDS));
    }

    @Override
    public boolean isPeriodic() {
        return repeat != Repeat.NEVER;
    }

    /**
     * Runs the task, or cancels it if the pool says that it may not run. A periodic task then goes back to the pool for
     * its next run, unless it has thrown or been cancelled.
     */
    @Override
    public void run() {
        if (!pool.mayRun(this)) {
            cancel(false);
        } else if (!isPeriodic()) {
            super.run();
        } else if (runAndReset()) {
            // Only now does the task go back in the queue, which is all that keeps its runs from overlapping.
            due = (repeat == Repeat.AT_FIXED_RATE ? due : pool.now()) + period;
            pool.requeue(queuedAs);
        }
    }

    /** Cancels the task. If the pool's policy is to remove on cancel, also takes it out of the queue. */
    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        boolean cancelled = super.cancel(mayInterruptIfRunning);
        if (cancelled && pool.getRemoveOnCancelPolicy()) {
            pool.remove(queuedAs);
        }
        return cancelled;
    }

    private static long limited(long nanos) {
        return Math.clamp(nanos, 0, LONGEST_DELAY);
    }
}
