package poolkatas.katas.firstpool;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Waits;

@Order(5)
@Tag(KataTest.BELIEF)
class FixedPoolBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: a thread for each task does overlap the tasks, and nothing bounds how many threads that takes")
    void threadPerTaskHasNoBound() {
        Executor threadPerTask = task -> factory.newThread(task).start();

        occupy(threadPerTask, 50);

        assertThat(factory.alive()).as("threads for 50 slow tasks").hasSize(50);
    }

    @Test
    @DisplayName("JDK: a fixed pool holds the same 50 slow tasks with two threads")
    void poolHasABound() {
        ExecutorService pool = stoppedAtTheEnd(Executors.newFixedThreadPool(2, factory));

        for (int i = 0; i < 50; i++) {
            pool.execute(tasks.held());
        }

        assertThat(factory.made()).as("threads for 50 slow tasks").hasSize(2);
    }

    @Test
    @DisplayName("JDK: an idle pool's thread is no daemon, so until shutdown() it keeps the JVM from exiting")
    void forgottenPoolKeepsTheJvmAlive() {
        ExecutorService pool = stoppedAtTheEnd(Executors.newFixedThreadPool(1));
        Thread worker = submitQuick(pool).thread();

        Waits.staysTrue("the idle worker lives on", worker::isAlive);
        assertThat(worker.isDaemon()).as("whether the JVM may exit under it").isFalse();

        pool.shutdown();
        Waits.until("the worker ends", () -> !worker.isAlive());
    }
}
