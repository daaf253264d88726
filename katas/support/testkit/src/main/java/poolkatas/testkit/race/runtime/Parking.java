package poolkatas.testkit.race.runtime;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Stands in for LockSupport, on which every lock, latch, queue and future of the JDK waits. */
public final class Parking {

    private Parking() {}

    public static void park() {
        parkNanos(Clock.FOREVER);
    }

    public static void park(@Nullable Object blocker) {
        park();
    }

    public static void parkNanos(long nanos) {
        Strand me = Strand.current();
        if (Waits.endsSpuriously(me) || nanos <= 0) {
            return;
        }
        if (!me.permit && !me.thread.interruptPending) {
            me.execution.turns.block(me, Strand.State.WAITING, nanos);
        }
        me.permit = false;
    }

    public static void parkNanos(@Nullable Object blocker, long nanos) {
        parkNanos(nanos);
    }

    public static void parkUntil(long epochMillis) {
        parkNanos(TimeUnit.MILLISECONDS.toNanos(epochMillis - SystemHooks.currentTimeMillis()));
    }

    public static void parkUntil(@Nullable Object blocker, long epochMillis) {
        parkUntil(epochMillis);
    }

    public static void unpark(@Nullable Thread thread) {
        Strand.current();
        if (thread instanceof ModelThread model && model.strand != null) {
            model.strand.permit = true;
            model.strand.wakeFrom(Strand.State.WAITING);
        }
    }

    public static void setCurrentBlocker(@Nullable Object blocker) {
        // Only monitoring tools read it.
    }

    public static long getThreadId(Thread thread) {
        return thread instanceof ModelThread model && model.strand != null ? model.strand.index : -1;
    }
}
