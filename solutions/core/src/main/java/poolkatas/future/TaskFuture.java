package poolkatas.future;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A task and its outcome, with the API and behaviour of {@link java.util.concurrent.FutureTask}. It completes once:
 * with a value, with a failure, or by being cancelled. Any thread may call any method at any time.
 *
 * @param <V> the type of the value, which may be null
 */
public class TaskFuture<V extends @Nullable Object> implements RunnableFuture<V> {

    private sealed interface Phase<V> {}

    private record Pending<V>(Callable<V> task) implements Phase<V> {}

    private record Succeeded<V>(V value) implements Phase<V> {}

    private record Failed<V>(Throwable cause) implements Phase<V> {}

    private record Cancelled<V>(boolean interruptIsOnItsWay) implements Phase<V> {}

    // An AtomicReference for each field would do the same, at three more objects for every task.
    private static final VarHandle PHASE = handle("phase", Phase.class);
    private static final VarHandle RUNNER = handle("runner", Thread.class);
    private static final VarHandle LATCH = handle("latch", CountDownLatch.class);

    // One write says both that the future is done and how, so nobody can see the one without the other. The same write
    // lets go of the task.
    private volatile Phase<V> phase;

    // The thread that has claimed the run, and so the one that cancel(true) interrupts.
    private volatile @Nullable Thread runner;

    // Made by the first thread that has to wait. Most futures never need one.
    private volatile @Nullable CountDownLatch latch;

    /**
     * A future for what the task returns.
     *
     * @throws NullPointerException if the task is null
     */
    public TaskFuture(Callable<V> task) {
        phase = new Pending<>(Objects.requireNonNull(task, "task"));
    }

    /**
     * A future that gives {@code result} once the task has returned.
     *
     * @throws NullPointerException if the task is null
     */
    public TaskFuture(Runnable task, @Nullable V result) {
        this(Executors.callable(task, result));
    }

    /**
     * Runs the task and hands its value to {@link #set}, or whatever it throws to {@link #setException}. Does nothing
     * if the future is done or another call is running the task. An interrupt from {@link #cancel} arrives before this
     * method returns, or not at all.
     */
    @Override
    public void run() {
        runTask(true);
    }

    /** Whether the future has a value, has a failure or is cancelled. A cancelled task may still be running. */
    @Override
    public boolean isDone() {
        return !(phase instanceof Pending);
    }

    /**
     * Waits until the future is done, and gives its value.
     *
     * @throws ExecutionException if the task failed, with what it threw as the cause
     * @throws CancellationException if the future was cancelled
     * @throws InterruptedException if the caller is interrupted while it has to wait
     */
    @Override
    public V get() throws InterruptedException, ExecutionException {
        if (mustWait()) {
            Objects.requireNonNull(latch).await();
        }
        return outcome();
    }

    /**
     * The same as {@link #get()}, but for a limited time. Giving up leaves the future as it was.
     *
     * @throws TimeoutException if the time runs out first; zero or less means not to wait
     * @throws NullPointerException if the unit is null
     */
    @Override
    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        long nanos = unit.toNanos(timeout);
        if (mustWait() && !Objects.requireNonNull(latch).await(nanos, TimeUnit.NANOSECONDS)) {
            throw new TimeoutException("The task was not done after " + timeout + " " + unit);
        }
        return outcome();
    }

    /**
     * Completes the future as cancelled, unless it is done. A task that has not started never will. One that is running
     * goes on, and its outcome is ignored; this call does not wait for it.
     *
     * @param mayInterruptIfRunning whether to interrupt the thread that is running the task
     * @return whether this call completed the future
     */
    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        if (!leavePending(new Cancelled<>(mayInterruptIfRunning))) {
            return false;
        }
        try {
            if (mayInterruptIfRunning) {
                interruptRunner();
            }
        } finally {
            announce();
        }
        return true;
    }

    /** Whether a call of {@link #cancel} completed the future. */
    @Override
    public boolean isCancelled() {
        return phase instanceof Cancelled;
    }

    /** Completes the future with a value, unless it is done. */
    protected void set(V value) {
        if (leavePending(new Succeeded<>(value))) {
            announce();
        }
    }

    /** Completes the future with a failure, unless it is done. */
    protected void setException(Throwable failure) {
        if (leavePending(new Failed<>(failure))) {
            announce();
        }
    }

    /** A hook. The thread that completed the future calls it once, when waiters are free to go, and holds no lock. */
    protected void done() {}

    /**
     * For tasks that repeat. The same as {@link #run}, except that a value is dropped and leaves the future open.
     *
     * @return whether this call ran the task and the future is still open
     */
    protected boolean runAndReset() {
        return runTask(false) && !isDone();
    }

    /**
     * {@link Object#toString}, followed by one of {@code [Not completed, task = TASK]}, {@code [Completed normally]},
     * {@code [Completed exceptionally: FAILURE]} and {@code [Cancelled]}.
     */
    @Override
    public String toString() {
        String state = switch (phase) {
            case Pending<V>(Callable<V> task) -> "Not completed, task = " + task;
            case Succeeded<V> _ -> "Completed normally";
            case Failed<V>(Throwable cause) -> "Completed exceptionally: " + cause;
            case Cancelled<V> _ -> "Cancelled";
        };
        return super.toString() + "[" + state + "]";
    }

    private boolean runTask(boolean keepValue) {
        if (!RUNNER.compareAndSet(this, null, Thread.currentThread())) {
            return false;
        }
        try {
            // Claim first, then look. The other way round, a whole run or a cancel could slip in between.
            if (!(phase instanceof Pending<V> pending)) {
                return false;
            }
            V value;
            try {
                value = pending.task().call();
            } catch (Throwable failure) {
                setException(failure);
                return false;
            }
            // Outside the catch: if done() throws, that is not the task's failure.
            if (keepValue) {
                set(value);
            }
            return true;
        } finally {
            runner = null;
            awaitInterruptOnItsWay();
        }
    }

    // A canceller may have read `runner` just before we cleared it. If we left now, its interrupt would hit whatever
    // this thread does next. It is a few instructions from finishing, so yielding costs less than a way to be woken.
    @SuppressWarnings("ThreadPriorityCheck") // The yield is a courtesy; the loop is right without it.
    private void awaitInterruptOnItsWay() {
        while (phase instanceof Cancelled<V> cancelled && cancelled.interruptIsOnItsWay()) {
            Thread.yield();
        }
    }

    private void interruptRunner() {
        try {
            Thread thread = runner;
            if (thread != null) {
                thread.interrupt();
            }
        } finally {
            phase = new Cancelled<>(false);
        }
    }

    // Value, failure and cancellation all compete for this one step. No retry: if it fails, one of the others has won.
    private boolean leavePending(Phase<V> outcome) {
        Phase<V> seen = phase;
        return seen instanceof Pending && PHASE.compareAndSet(this, seen, outcome);
    }

    private void announce() {
        CountDownLatch waiters = latch;
        if (waiters != null) {
            waiters.countDown();
        }
        done();
    }

    // We write the latch and then read the phase; whoever completes the future writes the phase and then reads the
    // latch. So at least one sees the other, and nobody waits on a latch that will not open.
    private boolean mustWait() {
        if (phase instanceof Pending && latch == null) {
            LATCH.compareAndSet(this, null, new CountDownLatch(1));
        }
        return phase instanceof Pending;
    }

    private V outcome() throws ExecutionException {
        Phase<V> seen = phase;
        if (seen instanceof Succeeded<V> succeeded) {
            return succeeded.value();
        }
        if (seen instanceof Failed<V> failed) {
            throw new ExecutionException(failed.cause());
        }
        throw new CancellationException("The task was cancelled");
    }

    private static VarHandle handle(String field, Class<?> type) {
        try {
            return MethodHandles.lookup().findVarHandle(TaskFuture.class, field, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("TaskFuture has no field " + field, e);
        }
    }
}
