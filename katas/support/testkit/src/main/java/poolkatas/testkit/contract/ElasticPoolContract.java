package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/**
 * What a pool with the settings of {@link ThreadPoolExecutor} and its abort policy promises beyond a fixed one, as far
 * as it shows through {@link ExecutorService}, the queue and the factory.
 *
 * @see ElasticPoolRaceContract
 */
public abstract class ElasticPoolContract extends ExecutorServiceContract {

    protected ElasticPoolContract() {}

    /** Makes the pool under test. */
    protected abstract ExecutorService newPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory);

    @Override
    protected final ExecutorService newPool(int threads, int capacity, ThreadFactory factory) {
        return newPool(threads, threads, 0, SECONDS, new ArrayBlockingQueue<>(capacity), factory);
    }

    @Test
    @DisplayName("below core size each task gets a new worker, even beside an idle one (invariant 9)")
    void startsWorkersOnDemand() {
        ExecutorService pool = patient(2, 2, new LinkedBlockingQueue<>());
        assertThat(factory.alive()).as("workers before the first task").isEmpty();

        assertThat(pool).runs(tasks.quick());
        Waits.untilAtRest();
        assertThat(factory.alive()).as("workers after one task").hasSize(1);
        assertThat(pool).runs(tasks.quick());

        assertThat(factory.alive()).as("workers after two tasks").hasSize(2);
    }

    @Test
    @DisplayName("a new worker gets its first task directly, not through the queue (invariant 9)")
    void firstTaskBypassesTheQueue() {
        ExecutorService pool = patient(1, 2, new LinkedBlockingQueue<>() {
            @Override
            public boolean offer(Runnable task) {
                return false;
            }
        });

        occupy(pool, 2);

        assertThat(pool).rejects(tasks.quick());
    }

    @Test
    @DisplayName("at core size tasks wait in the given queue, although max leaves room to grow (invariant 9)")
    void queuesBeforeGrowing() {
        BlockingQueue<Runnable> queue = new ArrayBlockingQueue<>(2);
        ExecutorService pool = patient(1, 4, queue);
        occupy(pool);

        Task second = submitQuick(pool);
        Task third = submitQuick(pool);

        assertThat(second).hasNotStarted();
        assertThat(List.copyOf(queue)).as("the queue").containsExactly(second, third);
        assertThat(factory.made()).as("workers while the queue has room").hasSize(1);
    }

    @Test
    @DisplayName("with the queue full the pool grows at once, up to max and no further (invariants 2 and 9)")
    void growsToMaxThenRejects() {
        ExecutorService pool = patient(1, 3, new ArrayBlockingQueue<>(1));
        occupy(pool);
        Task queued = submitQuick(pool);
        List<HeldTask> overflow = List.of(tasks.held(), tasks.held());

        overflow.forEach(task -> assertThat(pool).accepts(task));

        assertThat(factory.made()).as("workers when execute() returns").hasSize(3);
        assertThat(pool).rejects(tasks.quick());
        overflow.forEach(Task::awaitStarted);
        assertThat(queued).hasNotStarted();
        overflow.getFirst().release();
        assertThat(queued).ranOnce().ranOn(overflow.getFirst().thread());
    }

    @Test
    @DisplayName("a task is queued or rejected, never both, though room appears just after a refusal (invariant 2)")
    void queuedOrRejected() {
        AtomicBoolean refuse = new AtomicBoolean();
        ExecutorService pool = patient(1, 1, new LinkedBlockingQueue<>() {
            @Override
            public boolean offer(Runnable task) {
                return !refuse.getAndSet(false) && super.offer(task);
            }
        });
        HeldTask running = occupy(pool);
        Task task = tasks.quick();
        refuse.set(true);

        boolean rejected = catchThrowable(() -> pool.execute(task)) != null;

        running.release();
        pool.shutdown();
        assertThat(pool).terminates();
        assertThat(task.starts()).as("runs, with rejected = %s", rejected).isEqualTo(rejected ? 0 : 1);
    }

    @Test
    @DisplayName("with core size 0 a queued task still gets a worker, and only one (invariant 9)")
    void queuedTaskGetsAWorker() {
        ExecutorService pool = patient(0, 4, new LinkedBlockingQueue<>());

        HeldTask first = occupy(pool);
        Task second = submitQuick(pool);

        assertThat(second).hasNotStarted();
        first.release();
        assertThat(second).ranOnce();
    }

    @Test
    @DisplayName("a handoff queue reuses an idle worker, and grows the pool when none is idle (invariant 9)")
    void handsOffOrGrows() {
        ExecutorService pool = patient(0, 2, new SynchronousQueue<>());
        Task first = submitQuick(pool);
        assertThat(first).ranOnce();
        Waits.untilAtRest();

        HeldTask second = occupy(pool);
        HeldTask third = occupy(pool);

        assertThat(second).ranOn(first.thread());
        assertThat(pool).rejects(tasks.quick());
        Call.run("shutdown()", pool::shutdown).result();
        List.of(second, third).forEach(HeldTask::release);
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("the queue decides the order, and is given nothing but the tasks (invariants 5 and 9)")
    void queueDecidesTheOrder() {
        Comparator<Runnable> newestFirst = Comparator.comparing(task -> ((Task) task).toString());
        ExecutorService pool = patient(1, 1, new PriorityBlockingQueue<>(4, newestFirst.reversed()));
        HeldTask running = occupy(pool);
        Task older = submitQuick(pool);
        Task newer = submitQuick(pool);

        pool.shutdown();
        running.release();

        assertThat(pool).terminates();
        assertThat(tasks.started()).as("the order of the tasks").containsExactly(running, newer, older);
    }

    @Test
    @DisplayName("an interrupt does not reach the next task even if the queue takes no notice of it (invariant 3)")
    void poolClearsTheInterruptItself() {
        ExecutorService pool = patient(1, 1, new HeedlessQueue());
        HeldTask first = start(pool, tasks.heldThen(() -> Thread.currentThread().interrupt()));
        Task next = submitQuick(pool);

        first.release();

        assertThat(next).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("shutdownNow() also hands back what drainTo() leaves in the queue (invariant 6)")
    void handsBackTasksThatAreNotDue() {
        // Like a delay queue whose items are not yet due.
        BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>() {
            @Override
            public int drainTo(Collection<? super Runnable> sink, int limit) {
                return 0;
            }
        };
        ExecutorService pool = patient(1, 1, queue);
        start(pool, tasks.stubborn());
        Task waiting = submitQuick(pool);

        assertThat(pool.shutdownNow()).as("the tasks handed back").containsExactly(waiting);

        assertThat(List.copyOf(queue)).as("the queue").isEmpty();
    }

    @Test
    @DisplayName("idle workers above core size leave, and the others stay (invariant 10)")
    void shrinksToCore() {
        ExecutorService pool = hasty(2, 4, new SynchronousQueue<>());

        occupy(pool, 4).forEach(HeldTask::release);

        factory.awaitAlive(2);
        Waits.staysTrue(
                "the pool keeps its two core workers", () -> factory.alive().size() == 2);
        assertThat(factory.made()).as("threads made in all").hasSize(4);
    }

    @Test
    @DisplayName("no worker leaves before its keep-alive time is up, however long that is (invariant 10)")
    void keepsWorkersAlive() {
        for (long hours : new long[] {1, Long.MAX_VALUE}) {
            occupy(stoppedAtTheEnd(newPool(0, 2, hours, HOURS, new SynchronousQueue<>(), factory)), 2)
                    .forEach(HeldTask::finish);
        }

        Waits.staysTrue(
                "idle workers stay for their keep-alive time",
                () -> factory.alive().size() == 4);
        Waits.noThreadPolls();
    }

    @Test
    @DisplayName("whichever worker is idle leaves, the oldest included, and a busy one is left alone (invariant 10)")
    void noThreadIsACoreThread() {
        ExecutorService pool = hasty(1, 2, new SynchronousQueue<>());
        HeldTask oldest = occupy(pool);
        HeldTask newest = occupy(pool);

        oldest.release();

        factory.awaitAlive(1);
        newest.finish();
        assertThat(newest).wasNeverInterrupted();
        Waits.staysTrue("the remaining worker stays, as the core worker", newest.thread()::isAlive);
    }

    @Test
    @DisplayName("a pool that has shrunk to nothing can grow again, and can terminate (invariant 10)")
    void growsAgain() {
        ExecutorService pool = hasty(0, 2, new SynchronousQueue<>());

        for (int round = 0; round < 2; round++) {
            occupy(pool, 2).forEach(HeldTask::release);
            factory.awaitAlive(0);
        }

        assertThat(pool).hasNotTerminated();
        pool.shutdown();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("with no keep-alive time a worker leaves at once, but not while tasks wait (invariant 10)")
    void zeroKeepAlive() {
        ExecutorService pool = stoppedAtTheEnd(newPool(0, 1, 0, SECONDS, new LinkedBlockingQueue<>(), factory));
        HeldTask first = occupy(pool);
        Task second = submitQuick(pool);

        first.release();

        assertThat(second).ranOnce().ranOn(first.thread());
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("a task that fails strands no task behind it, even with core size 0 (invariants 3 and 9)")
    void backlogOutlivesTheOnlyWorker() {
        ExecutorService pool = patient(0, 1, new LinkedBlockingQueue<>());
        HeldTask fatal = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        Task backlog = submitQuick(pool);

        fatal.release();

        assertThat(backlog).ranOnce();
    }

    @Test
    @DisplayName("the constructor refuses impossible sizes and missing parts (invariant 11)")
    @SuppressWarnings("NullAway")
    void checksItsArguments() {
        BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
        Class<IllegalArgumentException> illegal = IllegalArgumentException.class;
        Class<NullPointerException> missing = NullPointerException.class;

        Call.run("a pool with core -1", () -> patient(-1, 1, queue)).assertThrows(illegal);
        Call.run("a pool with max 0", () -> patient(0, 0, queue)).assertThrows(illegal);
        Call.run("a pool with core 2 and max 1", () -> patient(2, 1, queue)).assertThrows(illegal);
        Call.run("a pool with keep-alive -1", () -> newPool(1, 1, -1, SECONDS, queue, factory))
                .assertThrows(illegal);
        Call.run("a pool with no unit", () -> newPool(1, 1, 1, null, queue, factory))
                .assertThrows(missing);
        Call.run("a pool with no queue", () -> patient(1, 1, null)).assertThrows(missing);
        Call.run("a pool with no factory", () -> newPool(1, 1, 1, SECONDS, queue, null))
                .assertThrows(missing);
    }

    @Test
    @DisplayName("a factory that returns null costs no slot (invariant 11)")
    void factoryDeclines() {
        recoversFrom(worker -> null);
    }

    @Test
    @DisplayName("a factory that throws costs no slot (invariant 11)")
    void factoryThrows() {
        recoversFrom(worker -> {
            throw new Planned.Boom();
        });
    }

    @Test
    @DisplayName("a thread that cannot start costs no slot (invariant 11)")
    void threadFailsToStart() {
        recoversFrom(worker -> new Thread(worker) {
            @Override
            public synchronized void start() {
                throw new Planned.Crash();
            }
        });
    }

    @Test
    @DisplayName("a task for which there is neither a thread nor room is rejected (invariants 2 and 11)")
    void rejectsWithoutAThread() {
        ExecutorService pool = stoppedAtTheEnd(newPool(1, 2, 1, HOURS, new SynchronousQueue<>(), worker -> null));

        assertThat(pool).rejects(tasks.quick());

        pool.shutdown();
        assertThat(pool).terminates();
    }

    // The pool may queue the unlucky task or throw. What it may not do is lose it, or count a worker that is not there.
    private void recoversFrom(ThreadFactory broken) {
        AtomicReference<ThreadFactory> current = new AtomicReference<>(broken);
        ExecutorService pool = stoppedAtTheEnd(newPool(
                2,
                2,
                1,
                HOURS,
                new LinkedBlockingQueue<>(),
                worker -> current.get().newThread(worker)));
        Task unlucky = tasks.quick();
        Throwable thrown = catchThrowable(() -> pool.execute(unlucky));
        if (thrown != null && !(thrown instanceof Planned) && !(thrown instanceof RejectedExecutionException)) {
            throw new AssertionError("Expected that execute() copes with a factory that fails, but it threw,", thrown);
        }
        current.set(factory);

        occupy(pool, 2).forEach(HeldTask::release);

        if (thrown == null) {
            assertThat(unlucky).ranOnce();
        }
        pool.shutdown();
        assertThat(pool).terminates();
    }

    /** A pool whose idle workers outlive the test. */
    private ExecutorService patient(int core, int max, BlockingQueue<Runnable> queue) {
        return stoppedAtTheEnd(newPool(core, max, 1, HOURS, queue, factory));
    }

    /** A pool whose spare workers soon leave. The time is in nanoseconds, which shows up a pool that assumes a unit. */
    private ExecutorService hasty(int core, int max, BlockingQueue<Runnable> queue) {
        return stoppedAtTheEnd(newPool(core, max, MILLISECONDS.toNanos(SHORT_MILLIS), NANOSECONDS, queue, factory));
    }
}
