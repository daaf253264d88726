package poolkatas.future;

import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** The JDK's future under our name. */
public class TaskFuture<V> extends FutureTask<V> {

    public TaskFuture(Callable<V> task) {
        super(task);
    }

    public TaskFuture(Runnable task, V result) {
        super(task, result);
    }
}
