package poolkatas.katas.future;

import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import poolkatas.future.TaskFuture;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Tasks;

/** Calls and checks that the tests of the future share. */
@KataTest
abstract class FutureFixture {

    final Tasks tasks = new Tasks();

    static TaskFuture<String> running(HeldTask task) {
        TaskFuture<String> future = new TaskFuture<>(task, "value");
        Call.run("run()", future::run);
        task.awaitStarted();
        return future;
    }

    static <V> Call<V> get(Future<V> future) {
        return Call.of("get()", future::get);
    }

    static <V> Call<V> get(Future<V> future, long timeout, TimeUnit unit) {
        return Call.of("get(" + timeout + ", " + unit + ")", () -> future.get(timeout, unit));
    }

    static <V> List<Call<V>> waiters(Future<V> future) {
        return Stream.generate(() -> get(future).awaitBlocked()).limit(3).toList();
    }

    static Callable<String> throwing(Throwable failure) {
        return () -> {
            if (failure instanceof Error error) {
                throw error;
            }
            throw (Exception) failure;
        };
    }

    // Not a Call, because the stage remembers those.
    static Reference<Thread> finishedThread(Callable<?> failingCall) throws InterruptedException {
        Thread thread = new Thread(() -> catchThrowable(failingCall::call));
        thread.start();
        thread.join();
        return new WeakReference<>(thread);
    }

    static void assertFailed(Future<?> future, Throwable failure) {
        Throwable cause = get(future).assertThrows(ExecutionException.class).getCause();
        assertThat(cause).as("the cause of the ExecutionException").isSameAs(failure);
        assertThat(future.isDone()).as("isDone() after a failure").isTrue();
    }

    static void assertCancelled(Future<?> future) {
        assertThat(future.isCancelled()).as("isCancelled()").isTrue();
        assertThat(future.isDone()).as("isDone() of a cancelled future").isTrue();
        get(future).assertThrows(CancellationException.class);
        get(future, 0, SECONDS).assertThrows(CancellationException.class);
        assertThat(future.cancel(true)).as("a second cancel()").isFalse();
    }
}
