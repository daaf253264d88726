package poolkatas.katas.submit;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.priority.Ranked;
import poolkatas.priority.RankedPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Waits;

@Order(3)
class RankedPoolTest extends PoolFixture {

    @Test
    @DisplayName("a task's rank survives every kind of submit(), and ties keep their order (invariant 8)")
    void rankSurvivesSubmit() throws Exception {
        ExecutorService pool = stoppedAtTheEnd(new RankedPool(1, factory));
        HeldTask running = occupy(pool);
        List<String> order = new CopyOnWriteArrayList<>();

        Future<String> last = pool.submit((Runnable) new Job("last", 9, order), "result");
        pool.submit(() -> order.add("no rank"));
        pool.execute(new Job("executed", 2, order));
        Future<String> tied = pool.submit((Callable<String>) new Job("tied with it", 2, order));
        pool.submit((Runnable) new Job("urgent", -1, order));
        running.release();

        assertThat(last.get()).as("a Runnable's result").isEqualTo("result");
        assertThat(tied.get()).as("a Callable's value").isEqualTo("tied with it");
        assertThat(order)
                .as("the order of the tasks")
                .containsExactly("urgent", "no rank", "executed", "tied with it", "last");
    }

    @Test
    @DisplayName("ranks survive invokeAll(), and do not break invokeAny() (invariant 8)")
    void rankSurvivesInvokeAll() throws Exception {
        RankedPool pool = stoppedAtTheEnd(new RankedPool(1, factory));
        HeldTask running = occupy(pool);
        List<String> order = new CopyOnWriteArrayList<>();
        List<Job> jobs = List.of(new Job("second", 2, order), new Job("first", 1, order));
        Call<?> call = Call.of("invokeAll()", () -> pool.invokeAll(jobs));
        Waits.untilEqual("the number of queued tasks", 2, pool.getQueue()::size);

        running.release();
        call.result();

        assertThat(order).as("the order of the tasks").containsExactly("first", "second");
        assertThat(pool.invokeAny(jobs)).as("invokeAny()").isIn("first", "second");
    }

    private record Job(String name, int rank, List<String> order) implements Ranked, Runnable, Callable<String> {
        @Override
        public void run() {
            order.add(name);
        }

        @Override
        public String call() {
            run();
            return name;
        }
    }
}
