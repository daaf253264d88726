package poolkatas.katas.future;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import poolkatas.future.TaskFuture;

/** A future whose protected methods a test can call and count. */
class OpenFuture extends TaskFuture<String> {

    /** One entry for each call of {@code done()}: what {@code isDone()} said inside it. */
    final List<Boolean> doneCalls = new CopyOnWriteArrayList<>();

    /** What was given to {@code set} and {@code setException}. */
    final List<Object> outcomesOffered = new CopyOnWriteArrayList<>();

    OpenFuture(Callable<String> task) {
        super(task);
    }

    OpenFuture(Runnable task) {
        super(task, "value");
    }

    @Override
    public void set(String value) {
        outcomesOffered.add(value);
        super.set(value);
    }

    @Override
    public void setException(Throwable failure) {
        outcomesOffered.add(failure);
        super.setException(failure);
    }

    @Override
    public boolean runAndReset() {
        return super.runAndReset();
    }

    @Override
    protected void done() {
        doneCalls.add(isDone());
    }
}
