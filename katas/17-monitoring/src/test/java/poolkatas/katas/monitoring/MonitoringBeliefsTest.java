package poolkatas.katas.monitoring;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** The incidents of this kata, reproduced on the JDK's own pools. */
@Order(8)
@Tag(KataTest.BELIEF)
class MonitoringBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: the default names do not say what a pool is for")
    void defaultNamesSayNothing() {
        Thread thread = Executors.defaultThreadFactory().newThread(() -> {});

        assertThat(thread.getName()).as("the name").matches("pool-\\d+-thread-1");
    }

    @Test
    @DisplayName("JDK: a monitor that shares the watched pool is silent just when the pool is saturated")
    void monitorNeedsItsOwnScheduler() {
        ScheduledExecutorService watched = stoppedAtTheEnd(new ScheduledThreadPoolExecutor(1, factory));
        ScheduledExecutorService own = stoppedAtTheEnd(new ScheduledThreadPoolExecutor(1, factory));
        occupy(watched);
        Task inside = tasks.quick();
        Task outside = tasks.quick();

        watched.scheduleAtFixedRate(inside, 0, 1, MILLISECONDS);
        own.scheduleAtFixedRate(outside, 0, 1, MILLISECONDS);

        Waits.until("the monitor outside has taken five samples", () -> outside.starts() >= 5);
        assertThat(inside.starts()).as("samples taken inside").isZero();
    }

    @Test
    @DisplayName("JDK: an InheritableThreadLocal gives every task the context of whoever caused the worker")
    void inheritedContextIsStale() throws Exception {
        ThreadLocal<String> user = new InheritableThreadLocal<>();
        ThreadPoolExecutor pool = jdkPool(1, 1, new LinkedBlockingQueue<>());
        user.set("alice");
        submitQuick(pool);

        user.set("bob");

        assertThat(pool.submit(user::get).get()).as("the user of bob's task").isEqualTo("alice");
    }

    @Test
    @DisplayName("JDK, incident 1: slow work takes every thread of a shared pool, and quick work waits")
    void slowWorkStarvesQuickWork() {
        ThreadPoolExecutor shared = jdkPool(4, 4, new LinkedBlockingQueue<>());
        occupy(shared, 4);

        assertThat(submitQuick(shared)).hasNotStarted();
    }

    @Test
    @DisplayName("JDK, incident 2: tasks that wait for their subtasks stop a pool, and no deadlock is detected")
    void nestedTasksStarve() {
        ThreadPoolExecutor pool = jdkPool(2, 2, new LinkedBlockingQueue<>());
        CountDownLatch bothRunning = new CountDownLatch(2);
        Task child = tasks.quick();
        Callable<Object> parent = () -> {
            bothRunning.countDown();
            bothRunning.await();
            return pool.submit(child).get();
        };

        pool.submit(parent);
        pool.submit(parent);

        Waits.untilEqual("the number of queued subtasks", 2, pool.getQueue()::size);
        assertThat(child).hasNotStarted();
        assertThat(ManagementFactory.getThreadMXBean().findDeadlockedThreads())
                .as("the threads that the JVM takes for deadlocked")
                .isNull();
    }
}
