package poolkatas.katas.submit;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;

@Order(1)
class SubmitTest extends SubmitFixture {

    @Test
    @DisplayName("submit() hands execute() the future that it returns, and does not wait (invariant 1)")
    void executesTheFuture() throws Exception {
        Future<String> future = parked().submit(() -> "value");

        assertThat(executed).as("what execute() was given").hasSize(1);
        assertThat(executed.get(0)).as("what execute() was given").isSameAs(future);
        assertThat(future.isDone()).as("isDone() before the pool runs it").isFalse();
        executed.get(0).run();
        assertThat(future.get()).as("get()").isEqualTo("value");
    }

    @Test
    @DisplayName("a Runnable's future gives the result that came with it, or null (invariant 1)")
    void submitsRunnables() throws Exception {
        Task first = tasks.quick();
        Task second = tasks.quick();

        assertThat(inline().submit(first, "result").get()).as("get()").isEqualTo("result");
        assertThat(inline().submit(second).get()).as("get()").isNull();

        assertThat(tasks.started()).as("the tasks that ran").containsExactly(first, second);
    }

    @Test
    @DisplayName("a null task is refused before anything is executed (invariant 1)")
    void refusesNull() {
        ExecutorService pool = parked();

        Call.of("submit(a null Callable)", () -> pool.submit((Callable<?>) null))
                .assertThrows(NullPointerException.class);
        Call.of("submit(a null Runnable)", () -> pool.submit((Runnable) null)).assertThrows(NullPointerException.class);
        Call.of("submit(null, result)", () -> pool.submit(null, "result")).assertThrows(NullPointerException.class);

        assertThat(executed).as("what execute() was given").isEmpty();
    }

    @Test
    @DisplayName("a task's failure goes to its future, and not to the thread that ran it (invariant 2)")
    void failureGoesToTheFuture() {
        Throwable failure = new Planned.Crash();
        Task task = tasks.throwing(failure);
        ExecutorService pool = inline();

        for (Future<?> future :
                List.of(pool.submit(task), pool.submit(task, "result"), pool.submit(returning("", task)))) {
            Throwable cause = Call.of("get()", future::get)
                    .assertThrows(ExecutionException.class)
                    .getCause();
            assertThat(cause).as("the cause of the ExecutionException").isSameAs(failure);
        }
    }

    @Test
    @DisplayName("a rejection goes to the caller of submit() (invariant 2)")
    void rejectionGoesToTheCaller() {
        ExecutorService pool = new PoolOn(task -> {
            throw new RejectedExecutionException("full");
        });

        Call.of("submit()", () -> pool.submit(() -> "value")).assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("every submit() gives newTaskFor() the task itself, and uses the future it gets (invariant 3)")
    void submitUsesNewTaskFor() {
        Customised pool = new Customised();
        Callable<String> callable = () -> "value";
        Task runnable = tasks.quick();

        List<Future<?>> futures =
                List.of(pool.submit(callable), pool.submit(runnable), pool.submit(runnable, "result"));

        assertThat(pool.wrapped).as("what newTaskFor() was given").containsExactly(callable, runnable, runnable);
        assertThat(futures).as("what submit() returned").isEqualTo(pool.made);
    }
}
