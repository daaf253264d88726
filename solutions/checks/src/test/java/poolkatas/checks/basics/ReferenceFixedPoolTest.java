package poolkatas.checks.basics;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatThrownBy;

import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import poolkatas.basics.FixedPool;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;

/** Factories and handlers that fail, which the first kata spares the learner. */
class ReferenceFixedPoolTest extends PoolFixture {

    private final AtomicInteger requests = new AtomicInteger();

    @Test
    void factoryThatThrowsCostsOnlyThatTask() throws InterruptedException {
        FixedPool pool = fixedPool(1, worker -> {
            if (requests.incrementAndGet() == 1) {
                throw new Planned.Boom();
            }
            return factory.newThread(worker);
        });
        Task refused = tasks.quick();

        assertThatThrownBy(() -> pool.execute(refused)).isInstanceOf(Planned.Boom.class);

        assertThat(submitQuick(pool)).ranOnce();
        pool.shutdown();
        assertThat(pool.awaitTermination(1, TimeUnit.HOURS)).isTrue();
        assertThat(refused).hasNotStarted();
    }

    @Test
    void factoryThatGivesNullRejectsOnlyIfThereIsNoWorker() {
        FixedPool pool = fixedPool(2, worker -> requests.incrementAndGet() == 2 ? factory.newThread(worker) : null);

        assertThatThrownBy(() -> submitQuick(pool)).isInstanceOf(RejectedExecutionException.class);

        assertThat(submitQuick(pool)).ranOnce();
        assertThat(submitQuick(pool)).ranOnce();
    }

    @Test
    void handlerThatThrowsCostsNoWorker() {
        FixedPool pool = fixedPool(1, worker -> {
            Thread thread = factory.newThread(worker);
            thread.setUncaughtExceptionHandler((where, failure) -> {
                throw new Planned.Crash();
            });
            return thread;
        });

        pool.execute(tasks.throwing(new Planned.Boom()));

        assertThat(submitQuick(pool)).ranOnce();
    }

    private static FixedPool fixedPool(int threads, ThreadFactory threadFactory) {
        FixedPool pool = new FixedPool(threads, threadFactory);
        Stage.current().afterwards(pool::shutdown);
        return pool;
    }
}
