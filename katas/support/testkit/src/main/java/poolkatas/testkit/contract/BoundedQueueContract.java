package poolkatas.testkit.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** A first-in, first-out queue with a capacity, seen through the calls that never wait. */
public abstract class BoundedQueueContract extends QueueStorageContract {

    protected BoundedQueueContract() {}

    @Test
    @DisplayName("a full queue refuses an offer and stays as it was (invariant 2)")
    final void refusesWhenFull() {
        BlockingQueue<String> queue = queueOf(3, "c", "a", "b");

        assertThat(queue.offer("d")).as("a fourth offer() at capacity 3").isFalse();

        assertThat(queue.size()).as("size() of the full queue").isEqualTo(3);
        assertThat(pollAll(queue)).as("items polled").containsExactly("c", "a", "b");
    }

    @Test
    @DisplayName("remainingCapacity() is the room that is left (invariant 2)")
    final void reportsRoom() {
        assertThat(queueOf(3).remainingCapacity())
                .as("room in an empty queue of 3")
                .isEqualTo(3);
        assertThat(queueOf(3, "a").remainingCapacity())
                .as("room with 1 of 3 used")
                .isEqualTo(2);
        assertThat(queueOf(1, "a").remainingCapacity())
                .as("room with 1 of 1 used")
                .isZero();
    }

    @Test
    @DisplayName("room that has been freed is used again, lap after lap (invariants 1 and 2)")
    final void reusesFreedRoom() {
        for (int capacity : List.of(1, 2, 3, 5, 8)) {
            BlockingQueue<Integer> queue = newQueue(capacity);
            for (int item = 0; item < 300; item++) {
                if (item >= capacity) {
                    assertThat(queue.poll())
                            .as("poll() at capacity %d, after offering 0 to %d", capacity, item - 1)
                            .isEqualTo(item - capacity);
                }
                assertThat(queue.offer(item))
                        .as("offer(%d) with room left, at capacity %d", item, capacity)
                        .isTrue();
            }
        }
    }
}
