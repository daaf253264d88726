package poolkatas.katas.keepalive;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.InterposedQueue;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(1)
class KeepAliveTest extends PoolFixture {

    @Test
    @DisplayName("a worker takes its next task from the queue (invariant 1)")
    void takesFromTheQueue() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask first = occupy(pool);
        Task second = submitQuick(pool);

        first.release();

        assertThat(second).ranOnce().ranOn(first.thread());
    }

    @Test
    @DisplayName("at core size an idle worker sleeps, however short the keep-alive time (invariant 2)")
    void coreWorkersStay() {
        ThreadPool pool = pool(2, 4, 1, new LinkedBlockingQueue<>());

        finish(occupy(pool, 2));

        Waits.noThreadPolls();
        assertThat(factory.alive()).as("live workers").hasSize(2).isEqualTo(factory.made());
    }

    @Test
    @DisplayName("an interrupt does not make an idle worker leave, or spin (invariant 1)")
    void interruptMeansLookAgain() {
        ThreadPool pool = pool(0, 1, new LinkedBlockingQueue<>());
        Task first = tasks.quick();
        assertThat(pool).runs(first);
        Waits.untilAtRest();

        first.thread().interrupt();

        Waits.noThreadPolls();
        assertThat(submitQuick(pool)).ranOnce().ranOn(first.thread());
    }

    @Test
    @DisplayName("above core size a worker stays for the keep-alive time (invariant 2)")
    void spareWorkersLinger() {
        ThreadPool pool = pool(1, 3, Long.MAX_VALUE, new SynchronousQueue<>());

        finish(occupy(pool, 3));

        Waits.noThreadPolls();
        assertThat(factory.alive()).as("live workers").hasSize(3);
    }

    @Test
    @DisplayName("after that time, the pool shrinks to core size and no further (invariant 2)")
    void shrinksToCore() {
        ThreadPool pool = pool(2, 4, SHORT_MILLIS, new SynchronousQueue<>());

        finish(occupy(pool, 4));

        factory.awaitAlive(2);
        Waits.staysTrue("two workers stay", () -> factory.alive().size() == 2);
        assertThat(factory.made()).as("workers ever started").hasSize(4);
    }

    @Test
    @DisplayName("the keep-alive time is waited in full (invariant 2)")
    void waitsTheWholeTime() {
        ThreadPool pool = pool(0, 1, 3 * SHORT_MILLIS, new SynchronousQueue<>());
        HeldTask task = occupy(pool);
        long start = System.nanoTime();

        task.release();

        factory.awaitAlive(0);
        assertThat(NANOSECONDS.toMillis(System.nanoTime() - start))
                .as("milliseconds until the worker left")
                .isGreaterThanOrEqualTo(3 * SHORT_MILLIS);
    }

    @Test
    @DisplayName("with a keep-alive time of zero a spare worker empties the queue first (invariant 2)")
    void zeroKeepAlive() {
        ThreadPool pool = pool(1, 2, 0, new ArrayBlockingQueue<>(1));
        occupy(pool);
        Task queued = submitQuick(pool);

        Task overflow = submitQuick(pool);

        assertThat(queued).ranOnce().ranOn(overflow.thread());
        factory.awaitAlive(1);
    }

    @Test
    @DisplayName("a worker that has retired frees its slot (invariant 3)")
    void growsAgain() {
        ThreadPool pool = pool(1, 2, SHORT_MILLIS, new SynchronousQueue<>());
        List<HeldTask> held = occupy(pool, 2);
        held.get(1).finish();
        factory.awaitAlive(1);

        assertThat(pool).accepts(tasks.held()).rejects(tasks.quick());
    }

    @Test
    @DisplayName("whichever worker is idle retires, the pool's first thread too (invariant 2)")
    void noThreadIsCore() {
        ThreadPool pool = pool(1, 2, SHORT_MILLIS, new SynchronousQueue<>());
        List<HeldTask> held = occupy(pool, 2);

        held.get(0).finish();

        Waits.untilEqual("the list of live workers", List.of(held.get(1).thread()), factory::alive);
    }

    @Test
    @DisplayName("after shutdown() workers finish the backlog and leave (invariant 1)")
    void leavesAfterTheBacklog() {
        ThreadPool pool = pool(2, 2, new LinkedBlockingQueue<>());
        List<HeldTask> held = occupy(pool, 2);
        Task backlog = submitQuick(pool);

        pool.shutdown();
        finish(held);

        assertThat(backlog).ranOnce();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("an idle worker that shutdown() wakes leaves at once (invariant 1)")
    void idleWorkersLeaveAtShutdown() {
        ThreadPool pool = pool(1, 2, new SynchronousQueue<>());
        finish(occupy(pool, 2));
        Waits.untilAtRest();

        pool.shutdown();

        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("after shutdownNow() a worker takes nothing from the queue (invariant 1)")
    void takesNothingAfterStop() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask running = start(pool, tasks.stubborn());
        pool.shutdownNow();
        Task late = tasks.quick();
        pool.getQueue().add(late);

        running.release();

        assertThat(pool).terminates();
        assertThat(late).hasNotStarted();
    }

    @Test
    @DisplayName("a worker that dies is replaced, with no new task to prompt it (invariant 4)")
    void replacesADeadWorker() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask fatal = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        Task backlog = submitQuick(pool);

        fatal.release();

        assertThat(backlog).ranOnce();
        factory.awaitAlive(1);
    }

    @Test
    @DisplayName("so is one above core size (invariant 4)")
    void replacesADeadSpareWorker() {
        ThreadPool pool = pool(1, 2, new ArrayBlockingQueue<>(1));
        occupy(pool);
        Task backlog = submitQuick(pool);

        pool.execute(tasks.throwing(new Planned.Boom()));

        assertThat(backlog).ranOnce();
    }

    @Test
    @DisplayName("a last worker that dies after shutdown() lets the pool terminate (invariant 4)")
    void deathOfTheLastWorker() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask fatal = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        pool.shutdown();

        fatal.release();

        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a task queued just as the last worker times out still runs (invariant 5)")
    void taskArrivesAtTheTimeOut() {
        InterposedQueue queue = new InterposedQueue();
        ThreadPool pool = pool(0, 1, 1, queue);
        Task late = tasks.quick();
        queue.afterNextTimeOut(() -> pool.execute(late));

        submitQuick(pool);

        assertThat(late).ranOnce();
    }

    @Test
    @DisplayName("when core threads may time out, an idle pool empties, and still works (invariant 6)")
    void coreTimesOut() {
        ThreadPool pool = pool(2, 2, SHORT_MILLIS, new LinkedBlockingQueue<>());
        pool.prestartAllCoreThreads();
        Waits.untilAtRest();

        pool.allowCoreThreadTimeOut(true);

        factory.awaitAlive(0);
        assertThat(factory.made()).as("workers ever started").hasSize(2);
        assertThat(pool).runs(tasks.quick());
    }

    @Test
    @DisplayName("a smaller core size reaches workers that are asleep (invariant 6)")
    void smallerCore() {
        ThreadPool pool = pool(3, 3, SHORT_MILLIS, new LinkedBlockingQueue<>());
        pool.prestartAllCoreThreads();
        Waits.untilAtRest();

        pool.setCorePoolSize(1);

        factory.awaitAlive(1);
    }

    @Test
    @DisplayName("a shorter keep-alive time does too (invariant 6)")
    void shorterKeepAlive() {
        ThreadPool pool = poolOfThreeIdleWorkers();

        pool.setKeepAliveTime(SHORT_MILLIS, MILLISECONDS);

        factory.awaitAlive(1);
    }

    @Test
    @DisplayName("above a smaller max, idle workers leave without waiting (invariant 6)")
    void smallerMax() {
        ThreadPool pool = poolOfThreeIdleWorkers();

        pool.setMaximumPoolSize(2);

        factory.awaitAlive(2);
        Waits.staysTrue("two workers stay", () -> factory.alive().size() == 2);
    }

    @Test
    @DisplayName("shrinking disturbs no task, and takes effect even while there is a backlog (invariant 6)")
    void shrinkingSparesRunningTasks() {
        ThreadPool pool = pool(2, 2, new LinkedBlockingQueue<>());
        List<HeldTask> held = occupy(pool, 2);
        Task backlog = submitQuick(pool);

        pool.setCorePoolSize(1);
        pool.setMaximumPoolSize(1);
        held.get(0).finish();

        factory.awaitAlive(1);
        assertThat(backlog).hasNotStarted();
        held.get(1).release();
        assertThat(backlog).ranOnce();
        held.forEach(task -> assertThat(task).wasNeverInterrupted());
    }

    @Test
    @DisplayName("a larger core size starts workers for the backlog, up to that size (invariant 6)")
    void largerCore() {
        ThreadPool pool = pool(1, 5, new LinkedBlockingQueue<>());
        occupy(pool);
        List<HeldTask> backlog = List.of(tasks.held(), tasks.held(), tasks.held());
        backlog.forEach(pool::execute);

        pool.setCorePoolSize(3);

        backlog.get(0).awaitStarted();
        backlog.get(1).awaitStarted();
        assertThat(backlog.get(2)).hasNotStarted();
    }

    @Test
    @DisplayName("with no backlog it starts none (invariant 6)")
    void largerCoreWithoutBacklog() {
        ThreadPool pool = pool(1, 5, new LinkedBlockingQueue<>());

        pool.setCorePoolSize(3);

        assertThat(factory.made()).as("workers started").isEmpty();
    }

    private ThreadPool poolOfThreeIdleWorkers() {
        ThreadPool pool = pool(1, 3, new SynchronousQueue<>());
        finish(occupy(pool, 3));
        Waits.untilAtRest();
        return pool;
    }

    private static void finish(List<HeldTask> held) {
        held.forEach(HeldTask::finish);
    }
}
