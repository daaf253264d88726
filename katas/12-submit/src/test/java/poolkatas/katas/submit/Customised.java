package poolkatas.katas.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RunnableFuture;

/** Makes futures of a kind that the class under test has never heard of. */
final class Customised extends PoolOn {
    final List<Object> wrapped = new ArrayList<>();
    final List<Future<?>> made = new ArrayList<>();

    Customised() {
        super(Runnable::run);
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) {
        return noted(task, new FutureTask<>(task));
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return noted(task, new FutureTask<>(task, result));
    }

    private <T> RunnableFuture<T> noted(Object task, RunnableFuture<T> future) {
        wrapped.add(task);
        made.add(future);
        return future;
    }
}
