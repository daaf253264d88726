package poolkatas.testkit;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Delayed;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler with no thread, whose time moves only when the test says so. As in the JDK's, a periodic task that throws
 * is never run again, and nobody is told.
 */
public final class ManualTimer extends ScheduledThreadPoolExecutor {

    private final List<Entry<?>> entries = new CopyOnWriteArrayList<>();
    private final AtomicLong now = new AtomicLong();

    public ManualTimer() {
        super(0);
    }

    /** Moves time on, and runs each task on the calling thread as it falls due. */
    public void advance(Duration time) {
        long end = now.get() + time.toNanos();
        for (Optional<Entry<?>> next = dueBy(end); next.isPresent(); next = dueBy(end)) {
            now.accumulateAndGet(next.get().due, Math::max);
            next.get().run();
        }
        now.accumulateAndGet(end, Math::max);
    }

    /** For a task to call: it has taken this long. */
    public void spend(Duration time) {
        now.addAndGet(time.toNanos());
    }

    public Duration elapsed() {
        return Duration.ofNanos(now.get());
    }

    /** How many tasks are going to run if time goes on. */
    public long pending() {
        return entries.stream().filter(entry -> !entry.isDone()).count();
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(Executors.callable(task), delay, unit);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return add(new Entry<>(task, unit.toNanos(delay), null));
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        long nanos = positive(period, unit);
        return add(new Entry<>(Executors.callable(task), unit.toNanos(delay), due -> due + nanos));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long gap, TimeUnit unit) {
        long nanos = positive(gap, unit);
        return add(new Entry<>(Executors.callable(task), unit.toNanos(delay), due -> now.get() + nanos));
    }

    private static long positive(long period, TimeUnit unit) {
        if (period <= 0) {
            throw new IllegalArgumentException("A period must be positive, but is " + period + " " + unit);
        }
        return unit.toNanos(period);
    }

    private <V> Entry<V> add(Entry<V> entry) {
        if (isShutdown()) {
            throw new RejectedExecutionException("The timer is shut down");
        }
        entries.add(entry);
        return entry;
    }

    private Optional<Entry<?>> dueBy(long time) {
        entries.removeIf(Future::isDone);
        return entries.stream().filter(entry -> entry.due <= time).min(Comparator.comparingLong(entry -> entry.due));
    }

    private final class Entry<V> extends FutureTask<V> implements ScheduledFuture<V> {

        private final @Nullable LongUnaryOperator nextDue;
        private volatile long due;

        Entry(Callable<V> task, long delay, @Nullable LongUnaryOperator nextDue) {
            super(task);
            this.nextDue = nextDue;
            due = now.get() + Math.max(0, delay);
        }

        @Override
        public void run() {
            if (nextDue == null) {
                super.run();
            } else if (runAndReset()) {
                due = nextDue.applyAsLong(due);
            }
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - now.get(), NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(NANOSECONDS), other.getDelay(NANOSECONDS));
        }
    }
}
