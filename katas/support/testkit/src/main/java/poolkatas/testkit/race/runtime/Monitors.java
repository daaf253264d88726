package poolkatas.testkit.race.runtime;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import poolkatas.testkit.race.runtime.Strand.State;

/** The monitors of one run. Rewritten code takes no real ones. */
final class Monitors {

    private static final class Monitor {
        final List<Strand> entering = new ArrayList<>();
        final List<Strand> waiting = new ArrayList<>();

        @Nullable
        Strand owner;

        int holds;
        long bit;
    }

    private final Execution execution;
    private final IdentityHashMap<Object, Monitor> monitors = new IdentityHashMap<>();

    Monitors(Execution execution) {
        this.execution = execution;
    }

    void enter(Strand me, Object lock) {
        acquire(me, of(lock), 1);
    }

    void exit(Strand me, Object lock) {
        Monitor monitor = of(lock);
        if (monitor.owner == me && --monitor.holds == 0) {
            release(me, monitor);
        }
    }

    boolean holds(Strand me, Object lock) {
        return of(lock).owner == me;
    }

    void await(Strand me, Object lock, long nanos) throws InterruptedException {
        Waits.endsSpuriously(me);
        Monitor monitor = owned(me, lock);
        Waits.throwIfInterrupted();
        int holds = monitor.holds;
        release(me, monitor);
        monitor.waiting.add(me);
        try {
            // A waiter that is both notified and interrupted returns normally, so that the notification is not lost.
            Waits.until(me, () -> me.spurious == Strand.Spurious.WOKEN || !monitor.waiting.contains(me), nanos);
        } finally {
            execution.unwindIfOver();
            monitor.waiting.remove(me);
            me.spurious = Strand.Spurious.NO;
            acquire(me, monitor, holds);
        }
    }

    void notifyOne(Strand me, Object lock) {
        Monitor monitor = owned(me, lock);
        if (!monitor.waiting.isEmpty()) {
            int chosen = execution.steps.decide(me, Option.Kind.OTHER_WAITER, monitor.waiting.size() - 1);
            if (monitor.waiting.size() > 1) {
                execution.trace.twist(me, "happens to wake " + monitor.waiting.get(chosen).name);
            }
            transfer(monitor, chosen);
        }
    }

    void notifyEvery(Strand me, Object lock) {
        Monitor monitor = owned(me, lock);
        while (!monitor.waiting.isEmpty()) {
            transfer(monitor, 0);
        }
    }

    private static void transfer(Monitor monitor, int index) {
        Strand waiter = monitor.waiting.remove(index);
        if (waiter.state == State.WAITING) {
            waiter.state = State.LOCKED_OUT;
            waiter.waitNanos = Clock.FOREVER;
            monitor.entering.add(waiter);
        }
    }

    private void acquire(Strand me, Monitor monitor, int holds) {
        while (monitor.owner != null && monitor.owner != me) {
            monitor.entering.add(me);
            execution.turns.block(me, State.LOCKED_OUT, Clock.FOREVER);
        }
        monitor.owner = me;
        monitor.holds += holds;
        me.locks |= monitor.bit;
    }

    private static void release(Strand me, Monitor monitor) {
        monitor.owner = null;
        monitor.holds = 0;
        me.locks &= ~monitor.bit;
        monitor.entering.forEach(Strand::wake);
        monitor.entering.clear();
    }

    private Monitor owned(Strand me, Object lock) {
        Monitor monitor = of(lock);
        if (monitor.owner != me) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
        return monitor;
    }

    private Monitor of(Object lock) {
        return monitors.computeIfAbsent(Objects.requireNonNull(lock), key -> {
            Monitor monitor = new Monitor();
            monitor.bit = execution.accesses.bitOf(monitor);
            return monitor;
        });
    }
}
