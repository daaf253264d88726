package poolkatas.katas.firstpool;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.basics.FixedPool;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** Step 3: tasks that misbehave. A worker may survive them or be replaced. */
@Order(2)
class FixedPoolFailureTest extends FixedPoolFixture {

    @Test
    @DisplayName("after a task throws, the tasks waiting behind it still run (invariant 4)")
    void survivesAnException() {
        FixedPool pool = fixedPool(1);
        HeldTask failing = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        Task next = submitQuick(pool);

        failing.release();

        assertThat(next).ranOnce();
        assertThat(failing).ranOnce();
    }

    @Test
    @DisplayName("the same holds for an Error, such as a failed assertion (invariant 4)")
    void survivesAnError() {
        FixedPool pool = fixedPool(1);
        HeldTask failing = start(pool, tasks.heldThenThrowing(new Planned.Crash()));
        Task next = submitQuick(pool);

        failing.release();

        assertThat(next).ranOnce();
    }

    @Test
    @DisplayName("a task's failure is reported, not swallowed (invariant 4)")
    void reportsTheFailure() {
        FixedPool pool = fixedPool(1);
        Noticeable failure = new Noticeable();

        pool.execute(tasks.throwing(failure));

        Waits.until(
                "the failure reaches the thread's uncaught-exception handler, or at least a log",
                () -> failure.printed || Stage.current().uncaught().contains(failure));
    }

    @Test
    @DisplayName("after many failures a pool of two still runs two tasks at once, and not three (invariants 2 and 4)")
    void keepsItsSize() {
        FixedPool pool = fixedPool(2);
        for (int i = 0; i < 5; i++) {
            start(pool, tasks.throwing(new Planned.Boom())).awaitFinished();
        }

        occupy(pool, 2);

        assertThat(submitQuick(pool)).hasNotStarted();
    }

    @Test
    @DisplayName("an interrupt that one task leaves behind does not reach the next (invariant 4)")
    void interruptDoesNotLeak() {
        FixedPool pool = fixedPool(1);
        HeldTask careless =
                start(pool, tasks.heldThen(() -> Thread.currentThread().interrupt()));
        Task next = submitQuick(pool);

        careless.release();

        assertThat(next).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("an interrupt that finds a worker idle costs the pool nothing (invariants 3 and 4)")
    void survivesAStrayInterrupt() {
        FixedPool pool = idlePool(2);

        factory.alive().forEach(Thread::interrupt);
        Waits.noThreadPolls();

        List<HeldTask> next = occupy(pool, 2);
        next.forEach(task -> assertThat(task).wasNeverInterrupted());
    }

    /** Knows whether anybody has turned it into text, which every way of logging it does. */
    private static final class Noticeable extends RuntimeException implements Planned {
        private static final long serialVersionUID = 1L;

        volatile boolean printed;

        @Override
        public String getMessage() {
            printed = true;
            return "thrown on purpose by the test";
        }
    }
}
