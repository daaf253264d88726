package poolkatas.checks.future;

import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatThrownBy;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import poolkatas.future.TaskFuture;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Waits;

/** Where the reference future follows the JDK's further than the kata asks. */
@KataTest
class TaskFutureTest {

    @Test
    void agreesWithTheJdksFutureOnRandomCalls() {
        Random random = new Random(11);
        Exception failure = new IOException("planned");
        List<Callable<String>> kinds = List.of(() -> "value", () -> null, () -> {
            throw failure;
        });
        List<Function<RunnableFuture<String>, Object>> calls = List.of(
                future -> catchThrowable(future::run),
                future -> future.cancel(false),
                future -> future.cancel(true),
                Future::isDone,
                Future::isCancelled,
                TaskFutureTest::outcome,
                future -> future.toString().substring(future.toString().indexOf('[')));

        for (int round = 0; round < 500; round++) {
            Callable<String> task = kinds.get(random.nextInt(kinds.size()));
            RunnableFuture<String> ours = new TaskFuture<>(task);
            RunnableFuture<String> jdk = new FutureTask<>(task);
            for (int call : random.ints(6, 0, calls.size()).toArray()) {
                assertThat(calls.get(call).apply(ours))
                        .as("call %d in round %d", call, round)
                        .isEqualTo(calls.get(call).apply(jdk));
            }
        }
    }

    @Test
    void answersAnInterruptedCallerOnceDone() throws Exception {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        future.run();
        Thread.currentThread().interrupt();

        assertThat(future.get()).as("get()").isEqualTo("value");

        assertThat(Thread.interrupted()).as("the caller's flag").isTrue();
    }

    @Test
    void letsGoOfItsTaskOnceDone() {
        Callable<Integer> task = new AtomicInteger()::get;
        Reference<?> reference = new WeakReference<>(task);
        TaskFuture<Integer> future = new TaskFuture<>(task);
        task = null;

        future.cancel(false);

        Waits.untilCollected("the task", reference);
        assertThat(future.isDone()).as("isDone()").isTrue();
    }

    @Test
    void failureOfDoneIsNotTheTasks() throws Exception {
        TaskFuture<String> future = new TaskFuture<>(() -> "value") {
            @Override
            protected void done() {
                throw new Planned.Boom();
            }
        };

        assertThatThrownBy(future::run).as("run()").isInstanceOf(Planned.Boom.class);

        assertThat(future.get()).as("get()").isEqualTo("value");
    }

    private static Object outcome(Future<String> future) {
        try {
            return future.get(0, SECONDS);
        } catch (ExecutionException e) {
            return e.getCause();
        } catch (InterruptedException | TimeoutException | CancellationException e) {
            return e.getClass();
        }
    }
}
