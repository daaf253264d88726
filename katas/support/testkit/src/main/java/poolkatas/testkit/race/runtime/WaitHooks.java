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
        me.wakesSpuriously = false;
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
        if (!wokeSpuriously(condition)) {
            condition.await();
        }
    }

    public static boolean await(Condition condition, long time, TimeUnit unit) throws InterruptedException {
        return wokeSpuriously(condition) ? time > 0 : condition.await(time, unit);
    }

    public static long awaitNanos(Condition condition, long nanos) throws InterruptedException {
        return wokeSpuriously(condition) ? nanos : condition.awaitNanos(nanos);
    }

    public static void awaitUninterruptibly(Condition condition) {
        try {
            if (!wokeSpuriously(condition)) {
                condition.awaitUninterruptibly();
            }
        } catch (InterruptedException e) {
            Strand.current().thread.interruptPending = true;
        }
    }

    private static boolean wokeSpuriously(Condition condition) throws InterruptedException {
        boolean spurious = Waits.endsSpuriously(Strand.current());
        if (spurious) {
            // Gives up the lock and takes it again, as any wait does.
            condition.awaitNanos(0);
        }
        return spurious;
    }
}
