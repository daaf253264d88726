package poolkatas.katas.workerloop;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** What people are told about a task's exception, tried on the JDK's own pool. */
@Order(4)
@Tag(KataTest.BELIEF)
class WorkerLoopBeliefsTest extends PoolFixture {

    private final Planned.Boom failure = new Planned.Boom();

    @Test
    @DisplayName("JDK: an exception from execute() reaches the uncaught handler, and costs a thread")
    void exceptionCostsAThread() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new LinkedBlockingQueue<>());

        Task fatal = start(pool, tasks.throwing(failure));

        Waits.untilEqual("what the handler has seen", List.of(failure), Stage.current()::uncaught);
        assertThat(submitQuick(pool).thread()).isNotSameAs(fatal.thread());
    }

    @Test
    @DisplayName("JDK: submit() keeps the exception in the future, and the thread lives on")
    void submitKeepsTheException() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new LinkedBlockingQueue<>());
        Task failing = tasks.throwing(failure);

        Future<?> future = pool.submit(failing);

        assertThatThrownBy(future::get).isInstanceOf(ExecutionException.class).hasCause(failure);
        assertThat(submitQuick(pool)).ranOn(failing.thread());
        assertThat(Stage.current().uncaught()).isEmpty();
    }

    @Test
    @DisplayName("JDK: under caller-runs the exception does reach the caller of execute()")
    void callerRunsThrowsToTheCaller() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new SynchronousQueue<>());
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        occupy(pool);

        assertThatThrownBy(() -> pool.execute(tasks.throwing(failure))).isSameAs(failure);
    }
}
