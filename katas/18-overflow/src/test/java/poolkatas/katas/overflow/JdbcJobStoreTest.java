package poolkatas.katas.overflow;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.overflow.Claim;
import poolkatas.overflow.JdbcJobStore;
import poolkatas.overflow.Job;
import poolkatas.overflow.OverflowPool;
import poolkatas.overflow.SetAsideJob;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Task;

@Order(3)
class JdbcJobStoreTest extends DatabaseFixture {

    private static final Duration MOMENT = Duration.ofMillis(1);

    @OnEachDatabase
    @DisplayName("a job is due as soon as it is added, for any instance on the same tables (invariant 4)")
    void addedJobIsDue(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 10, 3);
        assertThat(store.hasDueJob()).as("hasDueJob() of an empty store").isFalse();

        assertThat(store.add(A)).as("add()").isTrue();

        assertThat(store(database.connections(), 10, 3).hasDueJob())
                .as("hasDueJob() of a second instance")
                .isTrue();
    }

    @OnEachDatabase
    @DisplayName("claims come oldest first, each job once, and just as it was added (invariants 3 and 4)")
    void claimsOldestFirst(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 10, 3);
        List<Job> jobs = List.of(
                C,
                new Job("it's", "'); -- ? \\ \"\r\n"),
                new Job("\ufeffr\u00e9sum\u00e9 ", "\ud83e\uddf5 "),
                new Job("", ""),
                new Job("t".repeat(100), "\u4e16".repeat(100_000)),
                C);
        jobs.forEach(store::add);

        assertThat(claimAll(store).stream().map(jobs::indexOf))
                .as("the places, among the jobs added, of the jobs claimed (-1: a job that was never added)")
                .containsExactly(0, 1, 2, 3, 4, 0);
        assertThat(store.hasDueJob()).as("hasDueJob() when all are leased").isFalse();
    }

    @OnEachDatabase
    @DisplayName("a job whose lease runs out is due again, in its old place (invariant 4)")
    void leaseRunsOut(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 10, 3);
        store.add(A);
        Claim first = claim(store);
        JdbcJobStore restarted = store(database.connections(), 10, 3);

        pass(LEASE.minus(MOMENT));
        assertThat(restarted.claim()).as("claim() just before the lease ends").isEmpty();
        restarted.add(B);
        pass(MOMENT.multipliedBy(2));

        assertThat(first.attempt()).as("the first claim's attempt").isEqualTo(1);
        assertThat(claim(restarted)).as("the claim after the lease").isEqualTo(new Claim(first.id(), A, 2));
    }

    @OnEachDatabase
    @DisplayName("an acknowledged job never comes back, even if the answer was late (invariant 4)")
    void acknowledgedJobIsGone(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 10, 3);
        store.add(A);
        store.add(B);
        Claim prompt = claim(store);
        Claim late = claim(store);

        store.acknowledge(prompt);
        pass(LEASE.plus(MOMENT));
        store.acknowledge(late);

        assertThat(claimAll(store)).as("the jobs that came back").isEmpty();
    }

    @OnEachDatabase
    @DisplayName("a full store refuses, and each job that leaves makes room for one (invariant 1)")
    void keepsItsLimit(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 2, 3);
        store.add(A);
        assertThat(store.add(B)).as("add() for the last place").isTrue();
        Claim claim = claim(store);
        assertThat(store.add(C)).as("add() with one job leased and one due").isFalse();

        store.acknowledge(claim);
        store.acknowledge(claim);

        assertThat(List.of(store.add(C), store.add(A)))
                .as("two calls of add() after one job was acknowledged twice")
                .containsExactly(true, false);
        assertThat(claimAll(store)).as("the stored jobs").containsExactly(B, C);
    }

    @OnEachDatabase
    @DisplayName("a failed job waits for the retry delay, and holds up no other (invariant 5)")
    void failedJobWaits(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 10, 3);
        store.add(A);
        store.add(B);

        store.fail(claim(store), "no answer");

        pass(RETRY_DELAY.minus(MOMENT));
        assertThat(claimAll(store)).as("jobs due just before the delay ends").containsExactly(B);
        pass(MOMENT.multipliedBy(2));
        assertThat(claimAll(store)).as("jobs due just after it").containsExactly(A);
    }

    @OnEachDatabase
    @DisplayName("after its last attempt a job is set aside with its error, and its place is free (invariant 5)")
    void setsAside(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 1, 2);
        store.add(A);
        store.fail(claim(store), "first error");
        pass(LEASE);

        store.fail(claim(store), "last error");

        assertThat(store.setAside()).as("the jobs set aside").containsExactly(new SetAsideJob(A, 2, "last error"));
        assertThat(store.add(B)).as("add() to a store of one place").isTrue();
        pass(LEASE.multipliedBy(2));
        assertThat(claimAll(store)).as("the stored jobs").containsExactly(B);
    }

    @OnEachDatabase
    @DisplayName("no error is too long or too odd to record (invariant 5)")
    void recordsAnyError(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 1, 1);
        store.add(A);

        store.fail(claim(store), "Bad byte \0 in " + "x".repeat(50_000));

        assertThat(store.setAside()).as("the jobs set aside").hasSize(1);
        String error = store.setAside().get(0).error();
        assertThat(error.length()).as("the stored error's length").isBetween(10, 2000);
        assertThat(error).as("the stored error").startsWith("Bad byte").doesNotContain("\0");
    }

    @OnEachDatabase
    @DisplayName("a job that kills every process that claims it is set aside too (invariant 5)")
    void setsAsideAfterLostLeases(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 10, 2);
        store.add(A);
        store.add(B);
        for (int attempt = 1; attempt <= 2; attempt++) {
            assertThat(claim(store).job()).as("the job of claim %d", attempt).isEqualTo(A);
            pass(LEASE.plus(MOMENT));
        }

        assertThat(claim(store).job()).as("the job of the next claim").isEqualTo(B);

        assertThat(store.setAside()).as("the jobs set aside").hasSize(1);
        assertThat(store.setAside().get(0).error()).as("the error").containsIgnoringCase("lease");
    }

    @OnEachDatabase
    @DisplayName("a failure reported after the lease does not disturb the next claimer (invariant 4)")
    void staleFailureIsIgnored(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 10, 3);
        store.add(A);
        Claim stale = claim(store);
        pass(LEASE.plus(MOMENT));
        claim(store);

        store.fail(stale, "too late");

        pass(LEASE.minus(MOMENT));
        assertThat(claimAll(store)).as("jobs due during the second lease").isEmpty();
    }

    @OnEachDatabase
    @DisplayName("a job that failed in memory is taken over, even by a full store (invariant 5)")
    void takesOverAFailedJob(TestDatabase database) {
        JdbcJobStore store = emptyStore(database, 1, 2);
        store.add(A);

        store.addFailed(B, "first error");

        store.acknowledge(claim(store));
        assertThat(store.add(C))
                .as("add() while the failed job has the one place")
                .isFalse();
        assertThat(store.claim()).as("claim() before the retry delay").isEmpty();
        pass(RETRY_DELAY.plus(MOMENT));
        assertThat(claim(store).attempt()).as("the next attempt").isEqualTo(2);

        store(database.connections(), 1, 1).addFailed(C, "only error");
        assertThat(store.setAside())
                .as("the jobs set aside where one attempt is allowed")
                .containsExactly(new SetAsideJob(C, 1, "only error"));
    }

    @OnEachDatabase
    @DisplayName("your pool on your store: what one pool leaves, the next one finishes, in order (invariant 4)")
    void survivesARestart(TestDatabase database) {
        OverflowPool first = start(emptyStore(database, 10, 3), 1, 1, FOR_EVER);
        HeldTask running = occupy(first);
        Task inMemory = submitQuick(first);
        List<Task> stored = List.of(submitQuick(first), submitQuick(first), submitQuick(first));
        assertThat(first.shutdownNow()).as("the jobs handed back").containsExactly(jobFor(inMemory));
        assertTerminates(first);

        JdbcJobStore store = store(database.connections(), 10, 3);
        OverflowPool second = start(store, 1, 1, FOR_EVER);
        stored.forEach(Task::awaitFinished);
        second.shutdown();
        assertTerminates(second);

        assertThat(tasks.started())
                .as("the order of starts")
                .containsExactly(running, stored.get(0), stored.get(1), stored.get(2));
        pass(LEASE.plus(MOMENT));
        assertThat(claimAll(store)).as("jobs left in the store").isEmpty();
    }
}
