package poolkatas.checks.future;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import org.junit.jupiter.api.Test;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;

/** What the reference base class does beyond what the kata asks. */
class AbstractPoolTest extends PoolFixture {

    @Test
    void nullAmongTheTasksStartsNone() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        List<Callable<String>> withNull = Arrays.asList(() -> "value", null);

        assertThatThrownBy(() -> pool.invokeAll(withNull)).isInstanceOf(NullPointerException.class);
        assertThatThrownBy(() -> pool.invokeAny(withNull)).isInstanceOf(NullPointerException.class);

        assertThat(factory.made()).as("workers started").isEmpty();
    }

    @Test
    void underCallerRunsOneSuccessSparesTheRest() throws Exception {
        ThreadPool pool = pool(1, 1, new SynchronousQueue<>());
        pool.setRejectedExecutionHandler(new CallerRunsPolicy());
        occupy(pool);
        Task spared = tasks.quick();

        assertThat(pool.invokeAny(List.of(() -> "first", Executors.callable(spared, "second"))))
                .isEqualTo("first");

        assertThat(spared).hasNotStarted();
    }

    @Test
    void theInterfacesDefaultMethodsWork() throws Exception {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask running = occupy(pool);
        Throwable failure = new Planned.Boom();
        Future<?> succeeds = pool.submit(() -> "value");
        Future<?> fails = pool.submit(tasks.throwing(failure));
        Future<?> cancelled = pool.submit(tasks.quick());
        cancelled.cancel(true);
        assertThat(succeeds.state()).isEqualTo(Future.State.RUNNING);
        assertThatThrownBy(succeeds::resultNow).isInstanceOf(IllegalStateException.class);

        Call<Void> close = Call.run("close()", pool::close).awaitBlocked();
        running.release();
        close.result();

        assertThat(pool.isTerminated()).as("isTerminated() after close()").isTrue();
        Thread.currentThread().interrupt();
        assertThat(succeeds.state()).isEqualTo(Future.State.SUCCESS);
        assertThat(fails.state()).isEqualTo(Future.State.FAILED);
        assertThat(cancelled.state()).isEqualTo(Future.State.CANCELLED);
        assertThat(succeeds.resultNow()).isEqualTo("value");
        assertThat(fails.exceptionNow()).isSameAs(failure);
        assertThat(Thread.interrupted()).as("the caller's flag").isTrue();
    }
}
