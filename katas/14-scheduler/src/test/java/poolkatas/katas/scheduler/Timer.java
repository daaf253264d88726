package poolkatas.katas.scheduler;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.Delayed;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;

/** Something to put in a queue before there is a scheduler. It does nothing but become due. */
final class Timer extends FutureTask<Void> implements RunnableScheduledFuture<Void> {

    private final String name;
    private volatile long due;

    Timer(String name, long delayMillis) {
        super(() -> null);
        this.name = name;
        due = System.nanoTime() + MILLISECONDS.toNanos(delayMillis);
    }

    /** As if its time had come while everybody slept. Only for a timer that is alone in its queue. */
    void becomeDue() {
        due = System.nanoTime();
    }

    @Override
    public long getDelay(TimeUnit unit) {
        return unit.convert(due - System.nanoTime(), NANOSECONDS);
    }

    @Override
    public int compareTo(Delayed other) {
        Timer timer = (Timer) other;
        return due == timer.due ? name.compareTo(timer.name) : Long.signum(due - timer.due);
    }

    @Override
    public boolean isPeriodic() {
        return false;
    }

    @Override
    public String toString() {
        return name;
    }
}
