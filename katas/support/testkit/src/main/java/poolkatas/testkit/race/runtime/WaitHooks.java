package poolkatas.testkit.race.runtime;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;

/** Stands in for the waits of Object and Condition. */
@SuppressWarnings("WaitNotInLoop") // The loop is the caller's business, and the thing under test.
public final class WaitHooks {

    private WaitHooks() {}

    public static void wait(Object lock) throws InterruptedException {
        wait(lock, 0, 0);
    }

    public static void wait(Object lock, long millis) throws InterruptedException {
        wait(lock, millis, 0);
    }

    public static void wait(Object lock, long millis, int nanos) throws InterruptedException {
        Strand me = Strand.current();
        me.execution.monitors.await(me, lock, Waits.toLimit(millis, nanos));
    }

    public static void timedWait(TimeUnit unit, Object lock, long timeout) throws InterruptedException {
        Strand me = Strand.current();
        if (timeout > 0) {
            me.execution.monitors.await(me, lock, unit.toNanos(timeout));
        }
    }

    public static void notify(Object lock) {
        Strand me = Strand.current();
        me.execution.monitors.notifyOne(me, lock);
    }

    public static void notifyAll(Object lock) {
        Strand me = Strand.current();
        me.execution.monitors.notifyEvery(me, lock);
    }

    public static void await(Condition condition) throws InterruptedException {
        if (isSpurious()) {
            awaitSpuriously(condition, Clock.FOREVER);
        } else {
            condition.await();
        }
    }

    public static boolean await(Condition condition, long time, TimeUnit unit) throws InterruptedException {
        return isSpurious() ? awaitSpuriously(condition, unit.toNanos(time)) > 0 : condition.await(time, unit);
    }

    public static long awaitNanos(Condition condition, long nanos) throws InterruptedException {
        return isSpurious() ? awaitSpuriously(condition, nanos) : condition.awaitNanos(nanos);
    }

    public static void awaitUninterruptibly(Condition condition) {
        if (!isSpurious()) {
            condition.awaitUninterruptibly();
            return;
        }
        try {
            awaitSpuriously(condition, Clock.FOREVER);
        } catch (InterruptedException e) {
            Strand.current().thread.interruptPending = true;
        }
    }

    private static boolean isSpurious() {
        Strand.Spurious spurious = Strand.current().spurious;
        return spurious == Strand.Spurious.AT_ONCE || spurious == Strand.Spurious.AS_THE_SET_UP_ENDS;
    }

    // The JDK's conditions never wake for no reason, although they may. So this one is made to time out, on a clock
    // that only it is shown, and the caller is told how much time is really left.
    private static long awaitSpuriously(Condition condition, long nanos) throws InterruptedException {
        Strand me = Strand.current();
        long start = me.execution.clock.now();
        me.inCondition = true;
        try {
            condition.awaitNanos(Waits.endsSpuriously(me) ? 0 : Math.min(nanos, Clock.AGES));
        } finally {
            me.inCondition = false;
            me.spurious = Strand.Spurious.NO;
        }
        return nanos <= 0 ? nanos : nanos - (me.execution.clock.now() - start);
    }
}
