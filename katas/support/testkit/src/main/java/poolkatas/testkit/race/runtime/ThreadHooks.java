package poolkatas.testkit.race.runtime;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Stands in for those methods of Thread, and their helpers, that {@link ModelThread} cannot override. */
public final class ThreadHooks {

    private ThreadHooks() {}

    public static Thread currentThread() {
        return Strand.current().thread;
    }

    public static boolean interrupted() {
        ModelThread thread = Strand.current().thread;
        boolean pending = thread.interruptPending;
        thread.interruptPending = false;
        return pending;
    }

    public static boolean isAlive(Thread thread) {
        return thread instanceof ModelThread model ? model.isRunning() : thread.isAlive();
    }

    public static boolean holdsLock(Object lock) {
        Strand me = Strand.current();
        return me.execution.monitors.holds(me, lock);
    }

    /** The JDK's loops are not rewritten to count their laps, but those that wait for another thread yield. */
    @SuppressWarnings("NamedLikeContextualKeyword") // A hook has the name of the method that it stands in for.
    public static void yield() {
        Probes.lap();
    }

    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        Waits.until(Strand.current(), () -> false, Waits.toNanos(millis, nanos));
    }

    public static void sleep(Duration time) throws InterruptedException {
        if (!time.isNegative()) {
            Waits.until(Strand.current(), () -> false, TimeUnit.NANOSECONDS.convert(time));
        }
    }

    public static void sleep(TimeUnit unit, long timeout) throws InterruptedException {
        if (timeout > 0) {
            Waits.until(Strand.current(), () -> false, unit.toNanos(timeout));
        }
    }

    public static void join(Thread thread) throws InterruptedException {
        join(thread, 0, 0);
    }

    public static void join(Thread thread, long millis) throws InterruptedException {
        join(thread, millis, 0);
    }

    public static void join(Thread thread, long millis, int nanos) throws InterruptedException {
        ((ModelThread) thread).awaitEnd(Waits.toLimit(millis, nanos));
    }

    /** Unlike the other joins, this one takes no time at all for "do not wait", and minds a thread not yet started. */
    public static boolean join(Thread thread, Duration time) throws InterruptedException {
        if (thread.getState() == Thread.State.NEW) {
            throw new IllegalThreadStateException("The thread has not been started");
        }
        timedJoin(TimeUnit.NANOSECONDS, thread, TimeUnit.NANOSECONDS.convert(time));
        return !isAlive(thread);
    }

    public static void timedJoin(TimeUnit unit, Thread thread, long timeout) throws InterruptedException {
        if (timeout > 0) {
            ((ModelThread) thread).awaitEnd(unit.toNanos(timeout));
        }
    }

    // The value lives in the carrier, which must not pass it on to its next strand.
    public static <T> @Nullable T get(ThreadLocal<T> local) {
        Strand.current().threadLocals.add(local);
        return local.get();
    }

    public static <T> void set(ThreadLocal<T> local, T value) {
        Strand.current().threadLocals.add(local);
        local.set(value);
    }
}
