package poolkatas.future;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** One monitor guards everything. The interrupt is sent while holding it, and so cannot come late. */
public class TaskFuture<V> implements RunnableFuture<V> {

    private final Object lock = new Object();
    private final Callable<V> task;
    private Thread runner;
    private boolean done;
    private boolean cancelled;
    private V value;
    private Throwable failure;

    public TaskFuture(Callable<V> task) {
        this.task = Objects.requireNonNull(task, "task");
    }

    public TaskFuture(Runnable task, V result) {
        this(Executors.callable(task, result));
    }

    @Override
    public void run() {
        runThen(this::set);
    }

    protected boolean runAndReset() {
        return runThen(dropped -> {}) && !isDone();
    }

    private boolean runThen(Consumer<V> onValue) {
        synchronized (lock) {
            if (done || runner != null) {
                return false;
            }
            runner = Thread.currentThread();
        }
        try {
            V result;
            try {
                result = task.call();
            } catch (Throwable thrown) {
                setException(thrown);
                return false;
            }
            onValue.accept(result);
            return true;
        } finally {
            synchronized (lock) {
                runner = null;
            }
        }
    }

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        return complete(() -> {
            cancelled = true;
            if (mayInterruptIfRunning && runner != null) {
                runner.interrupt();
            }
        });
    }

    protected void set(V result) {
        complete(() -> value = result);
    }

    protected void setException(Throwable thrown) {
        complete(() -> failure = thrown);
    }

    protected void done() {}

    private boolean complete(Runnable recordOutcome) {
        synchronized (lock) {
            if (done) {
                return false;
            }
            done = true;
            lock.notifyAll();
            recordOutcome.run();
        }
        done();
        return true;
    }

    @Override
    public boolean isDone() {
        synchronized (lock) {
            return done;
        }
    }

    @Override
    public boolean isCancelled() {
        synchronized (lock) {
            return cancelled;
        }
    }

    @Override
    public V get() throws InterruptedException, ExecutionException {
        synchronized (lock) {
            while (!done) {
                lock.wait();
            }
            if (cancelled) {
                throw new CancellationException();
            }
            if (failure != null) {
                throw new ExecutionException(failure);
            }
            return value;
        }
    }

    @Override
    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        long deadline = System.nanoTime() + Math.max(0, unit.toNanos(timeout));
        synchronized (lock) {
            while (!done) {
                long left = deadline - System.nanoTime();
                if (left <= 0) {
                    throw new TimeoutException();
                }
                NANOSECONDS.timedWait(lock, left);
            }
            return get();
        }
    }
}
