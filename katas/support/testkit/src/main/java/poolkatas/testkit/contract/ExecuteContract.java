package poolkatas.testkit.contract;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** The first part of {@link ExecutorServiceContract}: what {@code execute} and the workers promise. */
public abstract class ExecuteContract extends PoolFixture {

    /** A queue capacity that no test fills by accident. */
    protected static final int ROOMY = 1024;

    protected ExecuteContract() {}

    /** Makes the pool under test: this many threads, all from the factory, and room for this many waiting tasks. */
    protected abstract ExecutorService newPool(int threads, int capacity, ThreadFactory factory);

    /** The pool under test, on {@link #factory}, stopped when the test ends. */
    protected final ExecutorService fixed(int threads, int capacity) {
        return stoppedAtTheEnd(newPool(threads, capacity, factory));
    }

    @Test
    @DisplayName("a task runs once, on a thread from the factory (invariant 1)")
    void runsATask() {
        ExecutorService pool = fixed(1, ROOMY);
        Task task = tasks.quick();

        assertThat(pool).runs(task);

        assertThat(factory.made()).as("the threads that the factory made").containsExactly(task.thread());
        assertThat(Stage.current().threads())
                .as("all the threads that the pool has started")
                .isSubsetOf(factory.made());
    }

    @Test
    @DisplayName("a null task is refused at once (invariant 1)")
    @SuppressWarnings("NullAway")
    void refusesNull() {
        ExecutorService pool = fixed(1, ROOMY);

        Call.run("execute(null) on a new pool", () -> pool.execute(null)).assertThrows(NullPointerException.class);

        assertThat(pool).runs(tasks.quick());
    }

    @Test
    @DisplayName("waiting tasks run in the order they came, and the worker is reused (invariant 1)")
    void runsTheBacklogInOrder() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask first = occupy(pool);
        List<Task> backlog = List.of(submitQuick(pool), submitQuick(pool), submitQuick(pool));
        assertThat(backlog.getFirst()).hasNotStarted();

        first.release();

        backlog.forEach(task -> assertThat(task).ranOnce().ranOn(first.thread()));
        assertThat(tasks.started()).as("the order of the tasks").endsWith(backlog.toArray(Task[]::new));
    }

    @Test
    @DisplayName("an idle worker wakes for each new task (invariant 1)")
    void idleWorkerWakes() {
        ExecutorService pool = fixed(1, 1);

        for (int round = 0; round < 3; round++) {
            assertThat(pool).runs(tasks.quick());
            Waits.untilAtRest();
        }

        assertThat(factory.made()).as("threads made by a pool of one").hasSize(1);
    }

    @Test
    @DisplayName("a task never waits behind a slow one while another worker is free (invariant 1)")
    void anyWorkerTakesAnyTask() {
        ExecutorService pool = fixed(3, ROOMY);
        List<HeldTask> running = occupy(pool, 3);
        List<Task> backlog = Stream.generate(() -> submitQuick(pool)).limit(9).toList();

        running.get(1).release();

        backlog.forEach(task -> assertThat(task).ranOnce());
    }

    @Test
    @DisplayName("a worker that is stuck in a task keeps no waiting task from the others (invariant 1)")
    void backlogIsNobodysProperty() {
        ExecutorService pool = fixed(2, ROOMY);
        List<HeldTask> running = occupy(pool, 2);
        HeldTask slow = tasks.held();
        pool.execute(slow);
        List<Task> behindIt = List.of(submitQuick(pool), submitQuick(pool), submitQuick(pool));
        running.getFirst().release();
        slow.awaitStarted();

        running.get(1).release();

        behindIt.forEach(task -> assertThat(task).ranOnce());
    }

    @Test
    @DisplayName("a burst of tasks wakes as many idle workers as it needs (invariant 1)")
    void burstWakesEveryWorker() {
        ExecutorService pool = fixed(3, ROOMY);
        occupy(pool, 3).forEach(HeldTask::finish);
        Waits.untilAtRest();
        List<HeldTask> burst = List.of(tasks.held(), tasks.held(), tasks.held());

        burst.forEach(pool::execute);

        burst.forEach(Task::awaitStarted);
    }

    @Test
    @DisplayName("a task may hand its own pool another task (invariant 1)")
    void taskMaySubmit() {
        ExecutorService pool = fixed(1, ROOMY);
        Task inner = tasks.quick();

        assertThat(pool).runs(tasks.doing(() -> pool.execute(inner)));

        assertThat(inner).ranOnce();
    }

    @Test
    @DisplayName("the same task, executed three times, runs three times (invariant 1)")
    void sameTaskMayRepeat() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask first = occupy(pool);
        Task repeated = tasks.quick();

        Collections.nCopies(3, repeated).forEach(pool::execute);
        first.release();

        Waits.untilEqual("the number of runs", 3, repeated::starts);
    }

    @Test
    @DisplayName("tasks from several threads at once each run exactly once (invariants 1 and 2)")
    void manySubmitters() {
        ExecutorService pool = fixed(3, ROOMY);
        List<Task> all = Stream.generate(tasks::quick).limit(800).toList();

        IntStream.range(0, 4)
                .mapToObj(i -> all.subList(i * 200, (i + 1) * 200))
                .map(share -> Call.run("a submitter", () -> share.forEach(pool::execute)))
                .toList()
                .forEach(Call::result);

        all.forEach(task -> assertThat(task).ranOnce());
        assertThat(factory.made()).as("threads made by a pool of three").hasSizeLessThanOrEqualTo(3);
    }

    @Test
    @DisplayName("with every worker busy and the queue full, a task is rejected and never runs (invariant 2)")
    void rejectsWhenFull() {
        ExecutorService pool = fixed(2, 3);
        List<HeldTask> running = occupy(pool, 2);
        List<Task> backlog = List.of(tasks.quick(), tasks.quick(), tasks.quick());
        backlog.forEach(task -> assertThat(pool).accepts(task));
        Task extra = tasks.quick();

        Call.run("execute() on a full pool", () -> pool.execute(extra)).assertThrows(RejectedExecutionException.class);

        running.forEach(HeldTask::release);
        backlog.forEach(task -> assertThat(task).ranOnce());
        assertThat(extra).hasNotStarted();
        assertThat(factory.made()).as("threads made by a pool of two").hasSize(2);
    }

    @Test
    @DisplayName("rejections use up no room (invariant 2)")
    void recoversFromRejection() {
        ExecutorService pool = fixed(1, 1);
        HeldTask running = occupy(pool);

        for (int round = 0; round < 3; round++) {
            HeldTask waiting = tasks.held();
            assertThat(pool).accepts(waiting).rejects(tasks.quick()).rejects(tasks.quick());
            running.release();
            waiting.awaitStarted();
            running = waiting;
        }
    }

    @Test
    @DisplayName("an interrupted thread can submit, and stays interrupted (invariant 2)")
    void submitterMayBeInterrupted() {
        ExecutorService pool = fixed(1, ROOMY);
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
    @DisplayName("what a task throws reaches its thread's uncaught-exception handler, once (invariant 3)")
    void failureReachesTheHandler() {
        ExecutorService pool = fixed(2, ROOMY);
        List<Throwable> failures = List.of(new Planned.Boom(), new Planned.Crash());

        failures.forEach(failure -> pool.execute(tasks.throwing(failure)));

        Stage stage = Stage.current();
        Waits.until(
                "the exception and the error both reach the handler",
                () -> stage.uncaught().containsAll(failures));
        Waits.untilAtRest();
        assertThat(stage.uncaught()).as("what reached the handler").hasSize(2);
    }

    @Test
    @DisplayName("an exception in a task costs no worker (invariant 3)")
    void survivesAnException() {
        survives(new Planned.Boom());
    }

    @Test
    @DisplayName("an error in a task costs no worker (invariant 3)")
    void survivesAnError() {
        survives(new Planned.Crash());
    }

    @Test
    @DisplayName("a task that leaves its thread interrupted harms neither the worker nor the next task (invariant 3)")
    void interruptEndsWithItsTask() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask first = start(pool, tasks.heldThen(() -> Thread.currentThread().interrupt()));
        Task next = submitQuick(pool);

        first.release();

        assertThat(next).ranOnce().wasNeverInterrupted().ranOn(first.thread());
    }

    @Test
    @DisplayName("a stray interrupt does not end an idle worker (invariant 3)")
    void idleWorkerSurvivesAnInterrupt() {
        ExecutorService pool = fixed(1, ROOMY);
        Task first = submitQuick(pool);
        assertThat(first).ranOnce();
        Waits.untilAtRest();

        first.thread().interrupt();

        Waits.noThreadPolls();
        assertThat(submitQuick(pool)).ranOnce().wasNeverInterrupted().ranOn(first.thread());
    }

    @Test
    @DisplayName("idle workers sleep until there is work (invariant 4)")
    void idleWorkersSleep() {
        ExecutorService pool = fixed(2, ROOMY);

        occupy(pool, 2).forEach(HeldTask::finish);

        Waits.noThreadPolls();
        assertThat(factory.alive()).as("workers of an idle pool of two").hasSize(2);
    }

    @Test
    @DisplayName("an idle worker holds on to neither its first task nor its last (invariant 4)")
    void finishedTasksAreLetGo() {
        ExecutorService pool = fixed(1, ROOMY);

        Reference<Runnable> first = runAndForget(pool);
        Reference<Runnable> last = runAndForget(pool);

        Waits.untilCollected("the worker's first task", first);
        Waits.untilCollected("the worker's last task", last);
    }

    private void survives(Throwable failure) {
        ExecutorService pool = fixed(2, ROOMY);
        List<HeldTask> fatal = Stream.generate(() -> start(pool, tasks.heldThenThrowing(failure)))
                .limit(2)
                .toList();
        List<HeldTask> backlog = List.of(tasks.held(), tasks.held());
        backlog.forEach(pool::execute);

        fatal.forEach(HeldTask::release);

        backlog.forEach(Task::awaitStarted);
        assertThat(submitQuick(pool)).hasNotStarted();
        factory.awaitAlive(2);
    }

    // Not one of our Tasks, which the fixture remembers.
    private static Reference<Runnable> runAndForget(ExecutorService pool) {
        AtomicBoolean ran = new AtomicBoolean();
        Runnable task = () -> ran.set(true);
        pool.execute(task);
        Waits.until("the task runs", ran::get);
        return new WeakReference<>(task);
    }
}
