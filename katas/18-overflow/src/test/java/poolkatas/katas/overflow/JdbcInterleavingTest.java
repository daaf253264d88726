package poolkatas.katas.overflow;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.overflow.Claim;
import poolkatas.overflow.JdbcJobStore;
import poolkatas.overflow.Job;
import poolkatas.overflow.SetAsideJob;
import poolkatas.overflow.StoreException;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Waits;

/**
 * The race explorer cannot see into a database, so these tests do its work by hand: they stop a call before each of its
 * statements in turn, and there let another process act, or cut the connection.
 */
@Order(4)
class JdbcInterleavingTest extends DatabaseFixture {

    private static final Duration PRESUMED_BLOCKED = Duration.ofMillis(50);

    @OnEachDatabase
    @DisplayName("two processes that claim at once get different jobs (invariant 4)")
    void concurrentClaims(TestDatabase database) {
        atEachStep(step -> {
            JdbcJobStore other = emptyStore(database, 10, 3);
            other.add(A);
            other.add(B);
            Tripwire wire = new Tripwire();
            JdbcJobStore store = store(wire.around(database.connections()), 10, 3);

            List<Job> claimed = interleave(
                    database,
                    wire,
                    step,
                    () -> claim(store).job(),
                    () -> claim(other).job());

            assertThat(claimed)
                    .as("the jobs claimed when one claim() comes before step %d of another", step)
                    .containsExactlyInAnyOrder(A, B);
            return wire;
        });
    }

    @OnEachDatabase
    @DisplayName("of two processes that add at once, only one gets the last place (invariant 1)")
    void concurrentAdds(TestDatabase database) {
        atEachStep(step -> {
            JdbcJobStore other = emptyStore(database, 1, 3);
            Tripwire wire = new Tripwire();
            JdbcJobStore store = store(wire.around(database.connections()), 1, 3);

            List<Boolean> answers = interleave(database, wire, step, () -> store.add(A), () -> other.add(B));

            assertThat(answers)
                    .as("the answers when one add() comes before step %d of another", step)
                    .containsExactlyInAnyOrder(true, false);
            return wire;
        });
    }

    @OnEachDatabase
    @DisplayName("an add() that loses its connection throws, and uses up no place (invariant 6)")
    void addIsAllOrNothing(TestDatabase database) {
        atEachStep(step -> {
            JdbcJobStore other = emptyStore(database, 1, 3);
            Tripwire wire = new Tripwire();
            JdbcJobStore store = store(wire.around(database.connections()), 1, 3);

            boolean returned = cutAt(wire, step, () -> store.add(A));
            other.add(B);

            assertThat(claimAll(other))
                    .as("a store of one place after add(a), cut before step %d, and add(b)", step)
                    .containsExactly(returned ? A : B);
            return wire;
        });
    }

    @OnEachDatabase
    @DisplayName("a job is not lost if the connection is while it is being set aside (invariant 6)")
    void settingAsideIsAllOrNothing(TestDatabase database) {
        atEachStep(step -> {
            JdbcJobStore other = emptyStore(database, 1, 1);
            other.add(A);
            Claim claim = claim(other);
            Tripwire wire = new Tripwire();
            JdbcJobStore store = store(wire.around(database.connections()), 1, 1);

            cutAt(wire, step, () -> store.fail(claim, "error"));
            other.fail(claim, "error");

            assertThat(other.setAside())
                    .as("the jobs set aside after fail() was cut before step %d and called again", step)
                    .containsExactly(new SetAsideJob(A, 1, "error"));
            assertThat(other.add(B)).as("add() afterwards").isTrue();
            return wire;
        });
    }

    /** Plays the scenario for step 1, 2 and so on, until the call under test has no such step. */
    private static void atEachStep(IntFunction<Tripwire> scenario) {
        int step = 1;
        while (scenario.apply(step).wasTripped()) {
            step++;
        }
        assertThat(step - 1).as("statements sent to the database").isPositive();
    }

    /** Holds the first call before the step until the second has ended or waits for a lock. Returns both results. */
    private <T> List<T> interleave(
            TestDatabase database, Tripwire wire, int step, Callable<T> first, Callable<T> second) {
        HeldTask hold = tasks.held();
        wire.set(step, hold::run);
        Call<T> held = Call.of("the first call", first);
        Waits.until("the first call reaches step " + step + " or ends", () -> wire.wasTripped() || held.isDone());

        Call<T> free = Call.of("the second call", second);
        long start = System.nanoTime();
        // To go on too early can only hide a fault, never invent one.
        Waits.until(
                "the second call ends or waits for the first",
                () -> free.isDone()
                        || (System.nanoTime() - start > PRESUMED_BLOCKED.toNanos()
                                && (!database.showsWaitingThreads()
                                        || free.thread().getState() != Thread.State.RUNNABLE)));
        hold.release();
        return List.of(held.result(), free.result());
    }

    /** Makes the call fail before the step, and says whether it returned all the same. */
    private static boolean cutAt(Tripwire wire, int step, Runnable call) {
        wire.set(step, () -> {
            throw new SQLException("The test has cut the connection");
        });
        try {
            call.run();
            return true;
        } catch (StoreException expected) {
            return false;
        }
    }
}
