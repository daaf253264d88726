package poolkatas.katas.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.InterposedQueue;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(1)
class AdmissionTest extends PoolFixture {

    @Test
    @DisplayName("addWorker starts workers up to its limit and no further (invariant 2)")
    void addsWorkersUpToTheLimit() {
        ThreadPool pool = pool(2, 4, new LinkedBlockingQueue<>());

        List<Boolean> answers =
                List.of(pool.prestartCoreThread(), pool.prestartCoreThread(), pool.prestartCoreThread());

        assertThat(answers).as("three calls of addWorker(null, 2)").containsExactly(true, true, false);
        assertThat(factory.alive()).as("workers started").hasSize(2);
    }

    @Test
    @DisplayName("a null task is refused at once (invariant 1)")
    void refusesNull() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());

        Call.run("execute(null)", () -> pool.execute(null)).assertThrows(NullPointerException.class);

        assertThat(factory.made()).as("workers started for a null task").isEmpty();
    }

    @Test
    @DisplayName("below core size a task gets a new worker, even beside an idle one (invariant 1)")
    void startsAWorkerBelowCore() {
        ThreadPool pool = pool(2, 2, new LinkedBlockingQueue<>());
        Task first = submitQuick(pool);
        assertThat(first).ranOnce();
        Waits.untilAtRest();

        Task second = submitQuick(pool);

        assertThat(second).ranOnce();
        assertThat(factory.made()).as("workers started for two tasks").hasSize(2);
        assertThat(second).ranOn(factory.made().get(1));
    }

    @Test
    @DisplayName("a new worker gets its first task directly, not through the queue (invariant 1)")
    void firstTaskBypassesTheQueue() {
        AtomicInteger offers = new AtomicInteger();
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>() {
            @Override
            public boolean offer(Runnable task) {
                offers.incrementAndGet();
                return super.offer(task);
            }
        });

        assertThat(pool).runs(tasks.quick());

        assertThat(offers.get()).as("offers to the queue").isZero();
    }

    @Test
    @DisplayName("at core size a task waits in the queue, although max leaves room to grow (invariant 1)")
    void queuesBeforeGrowing() {
        ThreadPool pool = pool(1, 4, new ArrayBlockingQueue<>(2));
        HeldTask running = occupy(pool);

        Task second = submitQuick(pool);
        Task third = submitQuick(pool);

        assertThat(factory.made()).as("workers while the queue has room").hasSize(1);
        assertThat(pool.getQueue()).as("the queue").containsExactly(second, third);
        running.release();
        assertThat(second).ranOnce();
        assertThat(third).ranOnce();
    }

    @Test
    @DisplayName("with the queue full a new worker takes the new task, then helps with the queue (invariant 1)")
    void growsWhenTheQueueIsFull() {
        ThreadPool pool = pool(1, 2, new ArrayBlockingQueue<>(1));
        occupy(pool);
        Task queued = submitQuick(pool);
        HeldTask overflow = tasks.held();

        assertThat(pool).accepts(overflow);

        assertThat(factory.made()).as("workers when execute() returns").hasSize(2);
        overflow.awaitStarted();
        assertThat(queued).hasNotStarted();
        overflow.release();
        assertThat(queued).ranOnce().ranOn(overflow.thread());
    }

    @Test
    @DisplayName("at max size with the queue full a task is rejected (invariants 1 and 2)")
    void rejectsWhenSaturated() {
        ThreadPool pool = pool(1, 2, new ArrayBlockingQueue<>(1));
        occupy(pool);
        submitQuick(pool);
        occupy(pool);

        assertThat(pool).rejects(tasks.quick());

        assertThat(factory.made()).as("workers in a pool whose max is 2").hasSize(2);
    }

    @Test
    @DisplayName("a rejected task goes to the policy once, and nowhere else (invariant 3)")
    void rejectionIsFinal() {
        ThreadPool pool = pool(1, 1, new ArrayBlockingQueue<>(1));
        occupy(pool);
        submitQuick(pool);
        List<Runnable> rejected = new ArrayList<>();
        pool.setRejectedExecutionHandler((task, from) -> {
            rejected.add(task);
            from.getQueue().clear();
        });

        Task extra = submitQuick(pool);

        assertThat(rejected).as("tasks given to the policy").containsExactly(extra);
        assertThat(pool.getQueue()).as("the queue, which the policy emptied").isEmpty();
    }

    @Test
    @DisplayName("a slow rejection policy holds up its own submitter and no other (invariant 6)")
    void policyRunsWithoutALock() {
        ThreadPool pool = pool(1, 1, new ArrayBlockingQueue<>(1));
        pool.setRejectedExecutionHandler(new CallerRunsPolicy());
        occupy(pool);
        submitQuick(pool);
        HeldTask slow = tasks.held();
        Call.run("the first submitter", () -> pool.execute(slow));
        slow.awaitStarted();

        Call.run("the second submitter's execute()", () -> submitQuick(pool)).result();

        assertThat(tasks.started()).as("tasks started").hasSize(3);
    }

    @Test
    @DisplayName("an interrupted thread can submit, and stays interrupted (invariant 6)")
    void submitterMayBeInterrupted() {
        ThreadPool pool = pool(1, 1, new ArrayBlockingQueue<>(1));
        List<Task> both = List.of(tasks.quick(), tasks.quick());

        Call<Void> submitter = Call.run("execute() on an interrupted thread", () -> {
            Thread.currentThread().interrupt();
            both.forEach(pool::execute);
        });

        submitter.result();
        assertThat(submitter.endedInterrupted()).as("the submitter's flag").isTrue();
        both.forEach(task -> assertThat(task).ranOnce());
    }

    @Test
    @DisplayName("a handoff queue reuses an idle worker, and grows the pool when none is idle (invariant 1)")
    void handsOffOrGrows() {
        ThreadPool pool = pool(0, 2, new SynchronousQueue<>());
        Task first = tasks.quick();
        assertThat(pool).runs(first);
        Waits.untilAtRest();

        assertThat(occupy(pool)).ranOn(first.thread());
        occupy(pool);

        assertThat(pool).rejects(tasks.quick());
        assertThat(factory.made()).as("workers started").hasSize(2);
    }

    @Test
    @DisplayName("with core size 0 a queued task still gets a worker, and only one (invariant 4)")
    void queuedTaskGetsAWorker() {
        ThreadPool pool = pool(0, 4, new LinkedBlockingQueue<>());

        HeldTask first = occupy(pool);
        Task second = submitQuick(pool);

        assertThat(factory.made()).as("workers beside an unbounded queue").hasSize(1);
        first.release();
        assertThat(second).ranOnce();
        assertThat(first).ranOnce();
    }

    @Test
    @DisplayName("so does one that is queued just after the last core worker has timed out (invariant 4)")
    void lastCoreWorkerLeavesBeforeTheOffer() {
        InterposedQueue queue = new InterposedQueue();
        ThreadPool pool = pool(1, 1, 1, queue);
        pool.allowCoreThreadTimeOut(true);
        HeldTask earlier = occupy(pool);
        queue.beforeNextOffer(() -> {
            earlier.finish();
            factory.awaitAlive(0);
        });

        assertThat(pool).runs(tasks.quick());
    }

    @Test
    @DisplayName("after shutdown() a task is rejected, though there is room for a worker (invariant 5)")
    void noWorkerForNewTasksAfterShutdown() {
        ThreadPool pool = pool(1, 2, new LinkedBlockingQueue<>());
        occupy(pool);
        Task backlog = submitQuick(pool);
        pool.shutdown();

        assertThat(pool).rejects(tasks.quick());

        assertThat(factory.made()).as("workers started").hasSize(1);
        assertThat(pool.getQueue()).as("the queue").containsExactly(backlog);
    }

    @Test
    @DisplayName("after shutdown() a task is not even offered to the queue (invariant 5)")
    void noOfferAfterShutdown() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>() {
            @Override
            public boolean offer(Runnable task) {
                throw new AssertionError("A task was offered to the queue, where a worker might have taken it.");
            }
        });
        occupy(pool);
        pool.shutdown();

        assertThat(pool).rejects(tasks.quick());
    }

    @Test
    @DisplayName("a pool that is shut down and has no backlog starts no worker (invariant 5)")
    void noWorkerWithoutWork() {
        ThreadPool pool = pool(2, 2, new LinkedBlockingQueue<>());
        occupy(pool);
        pool.shutdown();

        assertThat(pool.prestartCoreThread()).as("addWorker(null, 2)").isFalse();
    }

    @Test
    @DisplayName("a pool that is shut down still starts a worker for its backlog (invariant 5)")
    void workerForTheBacklogAfterShutdown() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask fatal = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        Task backlog = submitQuick(pool);
        pool.shutdown();

        fatal.release();

        assertThat(backlog).ranOnce();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a task queued just after the pool terminated is taken back and rejected (invariant 3)")
    void rechecksAfterQueueing() {
        InterposedQueue queue = new InterposedQueue();
        ThreadPool pool = pool(0, 1, queue);
        queue.beforeNextOffer(pool::shutdown);

        assertThat(pool).rejects(tasks.quick());

        assertThat(pool.getQueue()).as("the queue").isEmpty();
    }

    @Test
    @DisplayName("a task that is taken back does not hold up termination (invariant 3)")
    void terminatesAfterTakingBack() {
        InterposedQueue queue = new InterposedQueue();
        ThreadPool pool = pool(0, 1, queue);
        queue.afterNextOffer(pool::shutdown);
        Task task = tasks.quick();

        boolean rejected = catchThrowable(() -> pool.execute(task)) != null;

        assertThat(pool).terminates();
        assertThat(task.starts())
                .as("runs of a task with rejected = %s", rejected)
                .isEqualTo(rejected ? 0 : 1);
    }

    @Test
    @DisplayName("a submitter takes back its own task, not one that was accepted earlier (invariant 3)")
    void takesBackOnlyItsOwnTask() {
        InterposedQueue queue = new InterposedQueue();
        ThreadPool pool = pool(1, 1, queue);
        occupy(pool);
        Task backlog = submitQuick(pool);
        queue.afterNextOffer(pool::shutdown);
        Task task = tasks.quick();

        boolean rejected = catchThrowable(() -> pool.execute(task)) != null;

        assertThat(List.copyOf(queue))
                .as("the queue, after %s was %s", task, rejected ? "rejected" : "accepted")
                .isEqualTo(rejected ? List.of(backlog) : List.of(backlog, task));
    }

    @Test
    @DisplayName("a task that a worker took before shutdown() is not rejected as well (invariant 3)")
    void takenTaskIsNotRejected() {
        InterposedQueue queue = new InterposedQueue();
        ThreadPool pool = pool(1, 1, queue);
        pool.prestartCoreThread();
        Task task = tasks.quick();
        queue.afterNextOffer(() -> {
            task.awaitFinished();
            pool.shutdown();
        });

        assertThat(pool).accepts(task);

        assertThat(task).ranOnce();
    }

    @Test
    @DisplayName("a factory that returns null costs no slot, and the task waits in the queue (invariant 7)")
    void factoryDeclines() {
        ThreadPool pool = poolWith(worker -> null, new LinkedBlockingQueue<>());
        Task waiting = tasks.quick();
        assertThat(pool).accepts(waiting);

        pool.setThreadFactory(factory);

        assertThat(pool).runs(tasks.quick());
        assertThat(waiting).ranOnce();
    }

    @Test
    @DisplayName("a task for which there is neither a thread nor room is rejected (invariant 7)")
    void rejectsWithoutAThread() {
        ThreadPool pool = poolWith(worker -> null, new SynchronousQueue<>());

        assertThat(pool).rejects(tasks.quick());
    }

    @Test
    @DisplayName("a thread that cannot start costs no slot, and the submitter sees the error (invariant 7)")
    void threadFailsToStart() {
        ThreadFactory startedAlready = worker -> Thread.currentThread();
        ThreadPool pool = poolWith(startedAlready, new LinkedBlockingQueue<>());
        Call.run("execute()", () -> submitQuick(pool)).assertThrows(IllegalThreadStateException.class);

        pool.setThreadFactory(factory);

        assertThat(pool).runs(tasks.quick());
        pool.shutdown();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a slot given back during shutdown() lets the pool terminate (invariant 7)")
    void failedStartDuringShutdown() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        pool.setThreadFactory(worker -> {
            pool.shutdown();
            return null;
        });

        assertThat(pool).rejects(tasks.quick());

        assertThat(pool).terminates();
    }

    private static ThreadPool poolWith(ThreadFactory threads, BlockingQueue<Runnable> queue) {
        return stoppedAtTheEnd(new ThreadPool(1, 1, Waits.LONG_MILLIS, MILLISECONDS, queue, threads));
    }
}
