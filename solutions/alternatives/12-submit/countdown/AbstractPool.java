package poolkatas.future;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;

/** Nobody collects outcomes: the tasks of {@code invokeAny} complete one shared future, and count down its chances. */
public abstract class AbstractPool implements ExecutorService {

    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) {
        return new TaskFuture<>(task);
    }

    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return new TaskFuture<>(task, result);
    }

    @Override
    public <T> Future<T> submit(Callable<T> task) {
        RunnableFuture<T> future = newTaskFor(task);
        execute(future);
        return future;
    }

    @Override
    public <T> Future<T> submit(Runnable task, T result) {
        RunnableFuture<T> future = newTaskFor(task, result);
        execute(future);
        return future;
    }

    @Override
    public Future<?> submit(Runnable task) {
        return submit(task, null);
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return invokeAll(tasks, Long.MAX_VALUE, NANOSECONDS);
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        long allowed = Math.max(0, unit.toNanos(timeout));
        long start = System.nanoTime();
        List<Future<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) {
                futures.add(System.nanoTime() - start < allowed ? submit(task) : newTaskFor(task));
            }
            for (Future<T> future : futures) {
                try {
                    future.get(allowed - (System.nanoTime() - start), NANOSECONDS);
                } catch (ExecutionException | CancellationException | TimeoutException e) {
                    // The future keeps its failure, and one that is late is cancelled below.
                }
            }
            return futures;
        } finally {
            futures.forEach(future -> future.cancel(true));
        }
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        try {
            return invokeAny(tasks, Long.MAX_VALUE, NANOSECONDS);
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        long allowed = Math.max(0, unit.toNanos(timeout));
        long start = System.nanoTime();
        if (tasks.isEmpty()) {
            throw new IllegalArgumentException("invokeAny needs at least one task");
        }
        Winner<T> winner = new Winner<>(tasks.size());
        List<Future<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) {
                RunnableFuture<T> future = newTaskFor(task);
                futures.add(future);
                execute(new TaskFuture<Void>(future, null) {
                    @Override
                    protected void done() {
                        future.cancel(false);
                        winner.consider(future);
                    }
                });
            }
            return winner.get(allowed - (System.nanoTime() - start), NANOSECONDS);
        } finally {
            futures.forEach(future -> future.cancel(true));
        }
    }

    /** Completed by the first success or the last failure, and never run. */
    private static final class Winner<T> extends TaskFuture<T> {
        private final AtomicInteger chances;

        Winner(int tasks) {
            super(() -> null);
            chances = new AtomicInteger(tasks);
        }

        void consider(Future<T> done) {
            try {
                set(done.get());
            } catch (ExecutionException e) {
                loseAChance(e.getCause());
            } catch (CancellationException e) {
                loseAChance(e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                loseAChance(e);
            }
        }

        private void loseAChance(Throwable failure) {
            if (chances.decrementAndGet() == 0) {
                setException(failure);
            }
        }
    }
}
