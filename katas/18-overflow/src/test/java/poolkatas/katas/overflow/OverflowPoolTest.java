package poolkatas.katas.overflow;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.overflow.Job;
import poolkatas.overflow.OverflowPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(1)
class OverflowPoolTest extends OverflowFixture {

    private final MemoryStore store = new MemoryStore();

    @Test
    @DisplayName("a pool with room runs jobs on its workers and leaves the store alone (invariant 1)")
    void unsaturatedPoolSparesTheStore() {
        OverflowPool pool = pool(1, 2);
        HeldTask first = occupy(pool);
        int callsBefore = store.calls();

        Task second = submitQuick(pool);
        HeldTask third = submit(pool, tasks.held());
        first.release();
        third.awaitStarted();

        assertThat(second).ranOnce();
        assertThat(factory.made()).as("the factory's threads").contains(second.thread());
        assertThat(store.calls() - callsBefore)
                .as("calls to the store for jobs that fit in memory")
                .isZero();
    }

    @Test
    @DisplayName("a saturated pool stores the job, and does not run it in the caller (invariant 1)")
    void storesWhenSaturated() {
        OverflowPool pool = pool(2, 2);
        occupy(pool);
        occupy(pool);
        submitQuick(pool);
        submitQuick(pool);

        Task extra = submitQuick(pool);

        assertThat(extra).hasNotStarted();
        assertThat(store.jobs()).as("the stored jobs").containsExactly(jobFor(extra));
    }

    @Test
    @DisplayName("when the store is full too, the caller is refused (invariant 1)")
    void refusesWhenTheStoreIsFull() {
        store.limit = 1;
        OverflowPool pool = pool(1, 1);
        saturate(pool);
        submitQuick(pool);

        Call.run("submit() with memory and store full", () -> submitQuick(pool))
                .assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("a worker that comes free runs the stored job, with no poll or submit to prompt it (invariant 2)")
    void freeWorkerFetches() {
        OverflowPool pool = pool(1, 1);
        HeldTask running = saturate(pool);
        Task stored = submitQuick(pool);

        running.release();

        assertThat(stored).ranOnce();
    }

    @Test
    @DisplayName("a job stays in the store while it runs, and leaves it afterwards (invariant 4)")
    void acknowledgesAfterTheRun() {
        OverflowPool pool = pool(1, 1);
        HeldTask running = saturate(pool);
        HeldTask stored = submit(pool, tasks.held());
        running.release();
        stored.awaitStarted();

        assertThat(store.jobs()).as("what a crash at this moment would leave").containsExactly(jobFor(stored));

        stored.release();
        awaitEmptyStore();
    }

    @Test
    @DisplayName("stored jobs start after the older ones in memory, oldest first (invariant 3)")
    void keepsOrder() {
        OverflowPool pool = pool(1, 2);
        HeldTask first = occupy(pool);
        List<Task> submitted = new ArrayList<>(List.of(first));
        while (submitted.size() < 7) {
            submitted.add(submitQuick(pool));
        }

        first.release();
        submitted.forEach(Task::awaitFinished);

        assertThat(tasks.started()).as("the order of starts").isEqualTo(submitted);
    }

    @Test
    @DisplayName("a new job does not overtake stored ones, though memory has room again (invariant 3)")
    void newJobQueuesBehindTheStore() {
        OverflowPool pool = pool(1, 2);
        HeldTask first = occupy(pool);
        Task second = submitQuick(pool);
        HeldTask third = submit(pool, tasks.held());
        Task stored = submitQuick(pool);
        Task alsoStored = submitQuick(pool);
        first.release();
        third.awaitStarted();

        Task late = submitQuick(pool);
        third.release();
        List.of(stored, alsoStored, late).forEach(Task::awaitFinished);

        assertThat(tasks.started())
                .as("the order of starts")
                .containsExactly(first, second, third, stored, alsoStored, late);
    }

    @Test
    @DisplayName("a worker that goes idle while a job is on its way to the store is woken (invariant 2)")
    void storingWakesAWorker() {
        OverflowPool pool = pool(1, 1);
        HeldTask running = saturate(pool);
        HeldTask slowDatabase = tasks.held();
        store.beforeAdd = slowDatabase;
        Task stored = tasks.quick();
        Call<Task> submit = Call.of("submit()", () -> submit(pool, stored));
        slowDatabase.awaitStarted();
        running.release();
        Waits.untilAtRest();

        slowDatabase.release();
        submit.result();

        assertThat(stored).ranOnce();
    }

    @Test
    @DisplayName("every free worker helps with the stored jobs (invariant 2)")
    void allWorkersDrain() {
        OverflowPool pool = pool(3, 1);
        List<HeldTask> running = List.of(occupy(pool), occupy(pool), occupy(pool));
        HeldTask queued = submit(pool, tasks.held());
        List<HeldTask> stored = List.of(submit(pool, tasks.held()), submit(pool, tasks.held()));

        running.forEach(HeldTask::release);

        queued.awaitStarted();
        stored.forEach(Task::awaitStarted);
    }

    @Test
    @DisplayName("once the stored jobs are done, jobs go through memory again (invariant 1)")
    void returnsToMemory() {
        OverflowPool pool = pool(1, 1);
        HeldTask running = saturate(pool);
        submitQuick(pool);
        running.release();
        awaitEmptyStore();

        Waits.until("a job goes through the idle pool with no call to the store", () -> {
            Waits.untilAtRest();
            int callsBefore = store.calls();
            HeldTask job = occupy(pool);
            boolean spared = store.calls() == callsBefore;
            job.finish();
            assertThat(tasks.started())
                    .as("jobs that an idle pool has sent through the store")
                    .hasSizeLessThan(20);
            return spared;
        });
    }

    @Test
    @DisplayName("a new pool runs what the last one left, with no submit to prompt it (invariant 2)")
    void drainsOnStart() {
        List<Task> leftOver = List.of(store(tasks.quick()), store(tasks.quick()));

        pool(1, 1);

        leftOver.forEach(task -> assertThat(task).ranOnce());
    }

    @Test
    @DisplayName("a new pool's first job does not overtake what the last one left (invariant 3)")
    void oldJobsComeFirst() {
        HeldTask oldest = store(tasks.held());
        Task old = store(tasks.quick());
        OverflowPool pool = pool(1, 1);

        Task fresh = submitQuick(pool);
        oldest.release();
        List.of(old, fresh).forEach(Task::awaitFinished);

        assertThat(tasks.started()).as("the order of starts").containsExactly(oldest, old, fresh);
    }

    @Test
    @DisplayName("a poll finds another process's job, even when every worker has retired (invariant 2)")
    void pollFindsForeignJobs() {
        OverflowPool pool = start(store, 2, 1, Duration.ofMillis(Waits.SHORT_MILLIS));
        submitQuick(pool).awaitFinished();
        factory.awaitAlive(0);
        Task foreign = store(tasks.quick());

        timer.advance(POLL);

        assertThat(foreign).ranOnce();
    }

    @Test
    @DisplayName("an idle pool asks the store nothing between polls (invariant 6)")
    void idlePoolIsQuiet() {
        OverflowPool pool = pool(2, 1);
        submitQuick(pool).awaitFinished();
        timer.advance(POLL);

        assertCallsStop();
    }

    @Test
    @DisplayName("a stored job that always fails ends up set aside with its error (invariant 5)")
    void failingStoredJobIsSetAside() {
        Task doomed = store(tasks.throwing(new Planned.Crash()));
        pool(1, 1);

        assertIsSetAside(doomed, "Crash");
    }

    @Test
    @DisplayName("a job that fails in memory gets the same treatment (invariant 5)")
    void failingMemoryJobIsSetAside() {
        Task doomed = submit(pool(1, 1), tasks.throwing(new Planned.Boom()));

        assertIsSetAside(doomed, "Boom");
    }

    @Test
    @DisplayName("in an outage, a job that fits in memory runs and one that does not is refused (invariant 6)")
    void outageRefusesOnlyOverflow() {
        OverflowPool pool = pool(1, 1);
        HeldTask running = occupy(pool);
        store.down = true;
        Task queued = submitQuick(pool);

        Call.run("submit() with memory full and the store down", () -> submitQuick(pool))
                .assertThrows(RejectedExecutionException.class);

        running.release();
        assertThat(queued).ranOnce();
    }

    @Test
    @DisplayName("an outage neither kills nor spins the workers, and stored jobs run after it (invariant 6)")
    void outageWhileDraining() {
        OverflowPool pool = pool(1, 1);
        HeldTask running = saturate(pool);
        Task stored = submitQuick(pool);
        store.down = true;

        running.release();
        Waits.until("onOutage is told", () -> !outages.isEmpty());
        assertCallsStop();
        assertThat(factory.made()).as("workers made").hasSize(1);

        store.down = false;
        pollUntil(stored + " runs", stored::isFinished);
    }

    @Test
    @DisplayName("polling goes on after a poll has met an outage (invariant 6)")
    void pollingSurvivesAnOutage() {
        pool(1, 1);
        Waits.untilAtRest();
        store.down = true;
        pollUntil("onOutage is told", () -> !outages.isEmpty());

        store.down = false;
        Task foreign = store(tasks.quick());

        pollUntil(foreign + " runs", foreign::isFinished);
    }

    @Test
    @DisplayName("a job that fails in memory during an outage is not lost (invariant 6)")
    void failureInAnOutageIsKept() {
        OverflowPool pool = pool(1, 1);
        HeldTask failing = submit(pool, tasks.heldThenThrowing(new Planned.Boom()));
        failing.awaitStarted();
        store.down = true;

        failing.release();
        Waits.until("onOutage is told", () -> !outages.isEmpty());
        assertCallsStop();
        store.down = false;

        pollUntil("the failed job reaches the store", () -> store.jobs().contains(jobFor(failing)));
    }

    @Test
    @DisplayName("after shutdown() a job is refused, not stored (invariant 7)")
    void refusesAfterShutdown() {
        OverflowPool pool = pool(1, 1);
        saturate(pool);
        Task stored = submitQuick(pool);

        pool.shutdown();

        Call.run("submit() after shutdown()", () -> submitQuick(pool)).assertThrows(RejectedExecutionException.class);
        assertThat(store.jobs()).as("the stored jobs").containsExactly(jobFor(stored));
    }

    @Test
    @DisplayName("shutdown() finishes the stored jobs too, and then the polls end (invariant 7)")
    void shutdownDrainsTheStore() throws InterruptedException {
        OverflowPool pool = pool(1, 1);
        HeldTask running = saturate(pool);
        submitQuick(pool);
        submitQuick(pool);

        pool.shutdown();
        assertThat(pool.awaitTermination(Waits.SHORT_MILLIS, MILLISECONDS))
                .as("awaitTermination() while a job runs")
                .isFalse();
        running.release();
        assertTerminates(pool);

        assertThat(store.jobs()).as("jobs left in the store").isEmpty();
        assertThat(running).wasNeverInterrupted();
        assertThat(timer.isShutdown()).as("the caller's timer is shut down").isFalse();
        pollUntil("the pool has nothing left on the timer", () -> timer.pending() == 0);
    }

    @Test
    @DisplayName("shutdownNow() hands back the jobs in memory and leaves the stored ones stored (invariant 7)")
    void shutdownNowAccountsForEveryJob() {
        OverflowPool pool = pool(1, 2);
        HeldTask running = occupy(pool);
        List<Job> inMemory = List.of(jobFor(submitQuick(pool)), jobFor(submitQuick(pool)));
        Task stored = submitQuick(pool);

        assertThat(pool.shutdownNow()).as("the jobs handed back").isEqualTo(inMemory);

        assertThat(running).wasInterrupted();
        assertTerminates(pool);
        assertThat(tasks.started()).as("the jobs that started").containsExactly(running);
        assertThat(store.jobs()).as("the stored jobs").containsExactly(jobFor(stored));
    }

    @Test
    @DisplayName("shutdownNow() does not wait for an outage to end (invariant 7)")
    void shutdownNowInAnOutage() {
        HeldTask stored = store(tasks.held());
        Task next = store(tasks.quick());
        OverflowPool pool = pool(1, 1);
        stored.awaitStarted();
        store.down = true;
        stored.release();
        Waits.until("onOutage is told", () -> !outages.isEmpty());

        assertThat(pool.shutdownNow()).as("the jobs handed back").isEmpty();

        assertTerminates(pool);
        assertThat(store.jobs()).as("the stored jobs").contains(jobFor(next));
    }

    private OverflowPool pool(int threads, int capacity) {
        return start(store, threads, capacity, FOR_EVER);
    }

    /** Fills a pool of one worker and one place, and returns the job that runs. */
    private HeldTask saturate(OverflowPool pool) {
        HeldTask running = occupy(pool);
        submitQuick(pool);
        return running;
    }

    /** Stores a job behind the pool's back, as another process would. */
    private <T extends Task> T store(T task) {
        store.add(jobFor(task));
        return task;
    }

    private void awaitEmptyStore() {
        Waits.untilEqual("the list of stored jobs", List.of(), store::jobs);
    }

    private void assertCallsStop() {
        int allowed = store.calls() + 8;
        Waits.staysTrue("the store is left alone until the next poll", () -> store.calls() <= allowed);
    }

    private void assertIsSetAside(Task doomed, String error) {
        for (int attempt = 1; attempt < MemoryStore.ATTEMPTS; attempt++) {
            int attempts = attempt;
            Waits.untilEqual("the number of failures that the store was told of", attempts, store::failures);
            store.makeAllDue();
            pollUntil(doomed + " is tried again", () -> doomed.starts() > attempts);
        }
        Waits.until("the job is set aside", () -> !store.setAside().isEmpty());
        assertThat(store.setAside().get(0).error()).as("the error").contains(error, "thrown on purpose");
        assertThat(doomed.starts()).as("the number of runs").isEqualTo(MemoryStore.ATTEMPTS);
    }
}
