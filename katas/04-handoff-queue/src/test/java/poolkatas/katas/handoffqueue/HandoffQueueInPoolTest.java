package poolkatas.katas.handoffqueue;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.ThreadPool;
import poolkatas.queue.HandoffQueue;
import poolkatas.testkit.Call;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;
import poolkatas.testkit.contract.QueueFixture;

/** Step 4: what else a pool asks of its queue, and the pool itself. */
@Order(4)
class HandoffQueueInPoolTest extends QueueFixture {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new HandoffQueue<>();
    }

    @Test
    @DisplayName("the item of a waiting producer is not in the queue, to be seen or removed (invariant 2)")
    void showsNoContents() {
        BlockingQueue<String> queue = new HandoffQueue<>();
        Call<Void> put = blockedPut(queue, "a");

        assertThat(queue.size()).as("size() beside a waiting producer").isZero();
        assertThat(queue.isEmpty()).as("isEmpty()").isTrue();
        assertThat(queue.peek()).as("peek()").isNull();
        assertThat(queue.toArray()).as("toArray()").isEmpty();
        assertThat(queue.iterator().hasNext()).as("iterator().hasNext()").isFalse();
        assertThat(queue.contains("a")).as("contains(a)").isFalse();
        assertThat(queue.remove("a")).as("remove(a)").isFalse();

        assertThat(queue.poll()).as("poll() afterwards").isEqualTo("a");
        put.result();
    }

    @Test
    @DisplayName("nor does clear() throw it away (invariant 1)")
    void clearSparesProducers() {
        BlockingQueue<String> queue = new HandoffQueue<>();
        Call<Void> put = blockedPut(queue, "a");

        queue.clear();

        assertThat(queue.poll()).as("poll() after clear(), beside put(a)").isEqualTo("a");
        put.result();
    }

    @Test
    @DisplayName("a waiting consumer is not room either (invariant 2)")
    void showsNoRoom() {
        BlockingQueue<String> queue = new HandoffQueue<>();
        Call<String> take = blockedTake(queue);

        assertThat(queue.remainingCapacity())
                .as("remainingCapacity() beside a waiting consumer")
                .isZero();
        assertThat(queue.size()).as("size()").isZero();
        assertThat(queue.poll()).as("poll()").isNull();

        assertThat(queue.offer("a")).as("offer(a)").isTrue();
        assertThat(take.result()).as("take()").isEqualTo("a");
    }

    @Test
    @DisplayName("offer() and poll() work on an interrupted thread, and leave its flag alone (invariant 5)")
    void nonBlockingCallsIgnoreInterrupts() {
        BlockingQueue<String> toConsumer = new HandoffQueue<>();
        BlockingQueue<String> fromProducer = new HandoffQueue<>();
        Call<String> take = blockedTake(toConsumer);
        blockedPut(fromProducer, "a");

        Call<Void> calls = alreadyInterrupted("poll(), then offer(b)", () -> {
            assertThat(fromProducer.poll())
                    .as("poll() beside a waiting producer")
                    .isEqualTo("a");
            assertThat(toConsumer.offer("b"))
                    .as("offer(b) beside a waiting consumer")
                    .isTrue();
        });

        calls.result();
        assertThat(calls.endedInterrupted()).as("the interrupt flag afterwards").isTrue();
        assertThat(take.result()).as("take()").isEqualTo("b");
    }

    @Test
    @DisplayName("drainTo() takes from waiting producers, up to its limit (invariant 1)")
    void drainsWaitingProducers() {
        BlockingQueue<String> queue = new HandoffQueue<>();
        List<Call<Void>> puts = List.of(blockedPut(queue, "a"), blockedPut(queue, "b"), blockedPut(queue, "c"));
        List<String> sink = new ArrayList<>();

        assertThat(queue.drainTo(sink, 0)).as("drainTo(sink, 0)").isZero();
        assertThat(queue.drainTo(sink, 1)).as("drainTo(sink, 1)").isEqualTo(1);
        assertThat(queue.drainTo(sink))
                .as("drainTo(sink) with two producers left")
                .isEqualTo(2);

        assertThat(sink).as("the sink").containsExactlyInAnyOrder("a", "b", "c");
        puts.forEach(Call::result);
    }

    @Test
    @DisplayName("drainTo() refuses null and the queue itself")
    void refusesImpossibleSinks() {
        BlockingQueue<String> queue = new HandoffQueue<>();

        Call.of("drainTo(null)", () -> queue.drainTo(null)).assertThrows(NullPointerException.class);
        Call.of("drainTo(itself)", () -> queue.drainTo(queue)).assertThrows(IllegalArgumentException.class);
    }

    @Test
    @DisplayName("the queue forgets an item that was handed over, and one that was taken back (invariant 6)")
    void forgetsItems() throws InterruptedException {
        BlockingQueue<String> handedOver = new HandoffQueue<>();
        BlockingQueue<String> takenBack = new HandoffQueue<>();
        Call<Integer> consumer =
                Call.of("take()", () -> handedOver.take().length()).awaitBlocked();

        Reference<String> delivered = offerUnshared(handedOver);
        Reference<String> withdrawn = offerUnshared(takenBack);
        consumer.result();

        Waits.untilCollected("an item that was handed over", delivered);
        Waits.untilCollected("the item of an offer() that timed out", withdrawn);
        Reference.reachabilityFence(List.of(handedOver, takenBack));
    }

    @Test
    @DisplayName("in a pool, a task goes to an idle worker, else to a new one, else nowhere (invariants 2 and 3)")
    void drivesAPool() {
        ThreadPool pool = pool(0, 2, new HandoffQueue<>());
        Task first = submitQuick(pool);
        assertThat(first).ranOnce();
        Waits.untilAtRest();

        assertThat(occupy(pool)).ranOn(first.thread());
        occupy(pool);

        assertThat(pool).rejects(tasks.quick());
    }

    private static Reference<String> offerUnshared(BlockingQueue<String> queue) throws InterruptedException {
        String item = new String(new char[] {'a'});
        queue.offer(item, 1, MILLISECONDS);
        return new WeakReference<>(item);
    }
}
