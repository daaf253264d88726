package poolkatas.katas.monitoring;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.ops.Bulkheads;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;

@Order(5)
class BulkheadsTest extends PoolFixture {

    @Test
    @DisplayName("quick work runs while slow work has all the threads and places it may have (invariant 5)")
    void quickWorkGetsPast() {
        Bulkheads bulkheads = bulkheads(1, 3, 2);
        occupy(bulkheads.slow(), 3);
        List<Task> waiting = List.of(submitQuick(bulkheads.slow()), submitQuick(bulkheads.slow()));

        assertThat(submitQuick(bulkheads.quick())).ranOnce();

        waiting.forEach(task -> assertThat(task).hasNotStarted());
    }

    @Test
    @DisplayName("each kind is refused beyond its own allowance, and not before (invariant 5)")
    void eachKindIsBounded() {
        Bulkheads bulkheads = bulkheads(2, 1, 1);
        occupy(bulkheads.quick(), 2);
        submitQuick(bulkheads.quick());
        occupy(bulkheads.slow());
        submitQuick(bulkheads.slow());

        Call.run("one slow task too many", () -> submitQuick(bulkheads.slow()))
                .assertThrows(RejectedExecutionException.class);
        Call.run("one quick task too many", () -> submitQuick(bulkheads.quick()))
                .assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("shutdown() lets accepted work of both kinds finish, and ends all threads (invariant 5)")
    void shutsDownBoth() {
        Bulkheads bulkheads = bulkheads(1, 1, 1);
        List<HeldTask> running = List.of(occupy(bulkheads.quick()), occupy(bulkheads.slow()));
        List<Task> waiting = List.of(submitQuick(bulkheads.quick()), submitQuick(bulkheads.slow()));

        bulkheads.shutdown();
        running.forEach(HeldTask::finish);

        running.forEach(task -> assertThat(task).wasNeverInterrupted());
        waiting.forEach(task -> assertThat(task).ranOnce());
        factory.awaitAlive(0);
        Call.run("a task after shutdown()", () -> submitQuick(bulkheads.quick()))
                .assertThrows(RejectedExecutionException.class);
    }

    private Bulkheads bulkheads(int quickThreads, int slowThreads, int capacity) {
        Bulkheads bulkheads = new Bulkheads(quickThreads, slowThreads, capacity, factory);
        Stage.current().afterwards(bulkheads::shutdown);
        return bulkheads;
    }
}
