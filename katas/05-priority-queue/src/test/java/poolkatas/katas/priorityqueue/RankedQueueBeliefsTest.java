package poolkatas.katas.priorityqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;

@Order(6)
@Tag(KataTest.BELIEF)
class RankedQueueBeliefsTest extends PoolFixture {

    private record Job(int rank) implements Runnable, Comparable<Job> {
        @Override
        public void run() {}

        @Override
        public int compareTo(Job other) {
            return Integer.compare(rank, other.rank);
        }
    }

    @Test
    @DisplayName("JDK: PriorityBlockingQueue's capacity is no bound, so its pool neither grows nor rejects")
    void capacityIsNoBound() {
        ThreadPoolExecutor pool = jdkPool(1, 4, new PriorityBlockingQueue<>(2));
        occupy(pool);

        IntStream.range(0, 1_000).forEach(rank -> pool.execute(new Job(rank)));

        assertThat(pool.getQueue()).as("a queue made with capacity 2").hasSize(1_000);
        assertThat(pool.getPoolSize()).as("threads, with max 4").isEqualTo(1);
    }

    @Test
    @DisplayName("JDK: items of equal rank do not leave in the order they came")
    void tiesAreUnordered() {
        List<String> arrivals = List.of("a", "b", "c", "d");
        BlockingQueue<String> queue = new PriorityBlockingQueue<>(4, Comparator.comparing(String::length));
        queue.addAll(arrivals);
        List<String> departures = new ArrayList<>();

        queue.drainTo(departures);

        assertThat(departures)
                .as("four items of one rank")
                .hasSameElementsAs(arrivals)
                .isNotEqualTo(arrivals);
    }

    @Test
    @DisplayName("JDK: submit() wraps the task and hides its rank, which shows only once a task has to queue")
    void submitLosesTheRank() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new PriorityBlockingQueue<>());

        Call.of(
                        "the first submit(), which goes straight to a new thread,",
                        () -> pool.submit(new Job(1)).get())
                .result();

        Call.of("the second submit()", () -> pool.submit(new Job(2))).assertThrows(ClassCastException.class);
    }

    @Test
    @DisplayName("JDK: a comparator that subtracts puts distant ranks in the wrong order")
    void subtractionOverflows() {
        BlockingQueue<Integer> queue = new PriorityBlockingQueue<>(2, (one, other) -> one - other);

        queue.addAll(List.of(-2, Integer.MAX_VALUE));

        assertThat(queue.peek()).as("the 'least' of -2 and Integer.MAX_VALUE").isEqualTo(Integer.MAX_VALUE);
    }
}
