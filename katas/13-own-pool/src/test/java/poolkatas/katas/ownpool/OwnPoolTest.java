package poolkatas.katas.ownpool;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.capstone.OwnPool;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.contract.ElasticPoolContract;

/** Most tests are inherited, because other pools must pass them too. */
@Order(1)
class OwnPoolTest extends ElasticPoolContract {

    @Override
    protected ExecutorService newPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        return new OwnPool(core, max, keepAlive, unit, queue, factory);
    }

    @Test
    @DisplayName("a checked exception that a task smuggles out costs no worker (invariant 3)")
    void survivesACheckedException() {
        ExecutorService pool = fixed(1, 1);
        HeldTask fatal = start(pool, tasks.heldThen(new Planned.Checked()::throwUndeclared));
        Task backlog = submitQuick(pool);

        fatal.release();

        assertThat(backlog).ranOnce();
    }

    @Test
    @DisplayName("an uncaught-exception handler that throws costs no worker either (invariant 3)")
    void handlerThrows() {
        ExecutorService pool = stoppedAtTheEnd(newPool(1, 1, worker -> {
            Thread thread = factory.newThread(worker);
            thread.setUncaughtExceptionHandler((failed, failure) -> {
                throw new Planned.Boom();
            });
            return thread;
        }));
        HeldTask fatal = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        Task backlog = submitQuick(pool);

        fatal.release();

        assertThat(backlog).ranOnce();
    }
}
