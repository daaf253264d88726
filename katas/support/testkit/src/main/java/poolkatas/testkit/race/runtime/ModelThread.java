package poolkatas.testkit.race.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What rewritten code gets for {@code new Thread}. It is never really started: a {@link Carrier} calls its run(). */
public class ModelThread extends Thread {

    @Nullable
    Strand strand;

    boolean interruptPending;

    private final List<Strand> joiners = new ArrayList<>();
    private final int hash = Probes.identityHash(0);

    public ModelThread() {
        this(null, null, "Thread");
    }

    public ModelThread(@Nullable Runnable task) {
        this(null, task, "Thread");
    }

    public ModelThread(String name) {
        this(null, null, name);
    }

    public ModelThread(@Nullable Runnable task, String name) {
        this(null, task, name);
    }

    public ModelThread(@Nullable ThreadGroup group, @Nullable Runnable task) {
        this(group, task, "Thread");
    }

    public ModelThread(@Nullable ThreadGroup group, String name) {
        this(group, null, name);
    }

    public ModelThread(@Nullable ThreadGroup group, @Nullable Runnable task, String name) {
        this(group, task, name, 0);
    }

    public ModelThread(@Nullable ThreadGroup group, @Nullable Runnable task, String name, long stackSize) {
        this(group, task, name, stackSize, true);
    }

    @SuppressWarnings("this-escape") // setDaemon is final, and only sets a flag.
    public ModelThread(
            @Nullable ThreadGroup group, @Nullable Runnable task, String name, long stackSize, boolean inherit) {
        super(group, task, name, stackSize, inherit);
        Strand parent = Strand.calling();
        setDaemon(parent != null && parent.thread.isDaemon());
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Only one strand runs at a time.
    public void start() {
        Strand me = Strand.current();
        Execution execution = me.execution;
        me.hasStartedThread = true;
        if (strand != null) {
            throw new IllegalThreadStateException();
        }
        String name = "worker-" + (execution.workers(true) + 1);
        execution.add(name, Strand.Role.WORKER, this);
    }

    @SuppressWarnings("DoNotCall") // Running on the carrier, and not on this thread, is the point.
    final void live() {
        try {
            run();
        } catch (Throwable thrown) {
            Strand me = Strand.current();
            record(thrown);
            me.execution.trace.note(me, "dies of " + thrown.getClass().getSimpleName());
            if (hasHandler()) {
                handle(thrown);
            }
        }
    }

    private void handle(Throwable thrown) {
        try {
            getUncaughtExceptionHandler().uncaughtException(this, thrown);
        } catch (Throwable _) {
            // The JVM ignores it too.
            Probes.caught();
        }
    }

    private static void record(Throwable thrown) {
        Strand me = Strand.current();
        if (Failure.unwrittenMethod(thrown) != null) {
            throw me.execution.fail(Failure.thrownBy(me.name, thrown));
        }
        me.execution.uncaught.add(thrown);
    }

    private boolean hasHandler() {
        return !(super.getUncaughtExceptionHandler() instanceof ThreadGroup);
    }

    /** The default handler would print the same stack trace for every schedule. */
    @Override
    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return hasHandler() ? super.getUncaughtExceptionHandler() : (thread, thrown) -> record(thrown);
    }

    @Override
    public void interrupt() {
        Strand me = Strand.current();
        interruptPending = true;
        if (strand != null && strand != me) {
            me.execution.trace.note(me, "interrupts " + strand.name);
            strand.wakeFrom(Strand.State.WAITING);
        }
    }

    @Override
    public boolean isInterrupted() {
        return interruptPending;
    }

    @Override
    public State getState() {
        if (strand == null) {
            return State.NEW;
        }
        return switch (strand.state) {
            case RUNNABLE, NAPPING, HELD -> State.RUNNABLE;
            case LOCKED_OUT -> State.BLOCKED;
            case WAITING, RESTING -> strand.waitNanos == Clock.FOREVER ? State.WAITING : State.TIMED_WAITING;
            case FINISHED -> State.TERMINATED;
        };
    }

    final boolean isRunning() {
        return strand != null && !strand.isFinished();
    }

    final void awaitEnd(long nanos) throws InterruptedException {
        Strand me = Strand.current();
        joiners.add(me);
        try {
            Waits.until(me, () -> !isRunning(), nanos);
        } finally {
            joiners.remove(me);
        }
    }

    final void wakeJoiners() {
        joiners.forEach(joiner -> joiner.wakeFrom(Strand.State.WAITING));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
