package poolkatas.checks.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import poolkatas.queue.ArrayQueue;
import poolkatas.queue.HandoffQueue;
import poolkatas.queue.LinkedQueue;
import poolkatas.queue.RankedQueue;
import poolkatas.testkit.Call;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;

/** What the reference queues do although a learner's need not, or is given. */
@KataTest
class ReferenceQueuesTest {

    static Stream<BlockingQueue<String>> firstInFirstOut() {
        return Stream.of(new ArrayQueue<>(3), new LinkedQueue<>(3));
    }

    static Stream<BlockingQueue<String>> storing() {
        return Stream.concat(firstInFirstOut(), Stream.of(new RankedQueue<>()));
    }

    @ParameterizedTest
    @MethodSource("firstInFirstOut")
    void iteratorRemovesTheOccurrenceThatItStandsOn(BlockingQueue<String> queue) {
        queue.addAll(List.of("a", "b", "a"));
        Iterator<String> iterator = queue.iterator();
        iterator.forEachRemaining(item -> {});

        iterator.remove();

        assertThat(queue).containsExactly("a", "b");
    }

    @ParameterizedTest
    @MethodSource("storing")
    void iteratorRemovesNothingOnceItsItemHasLeft(BlockingQueue<String> queue) {
        queue.addAll(List.of("a", new String(new char[] {'a'}), "b"));
        Iterator<String> iterator = queue.iterator();
        iterator.next();
        queue.poll();

        iterator.remove();

        assertThat(queue).containsExactly("a", "b");
    }

    @ParameterizedTest
    @MethodSource("firstInFirstOut")
    void removeIfWakesProducers(BlockingQueue<String> queue) {
        queue.addAll(List.of("a", "b", "c"));
        Call<Void> first = Call.run("put(d)", () -> queue.put("d")).awaitBlocked();
        Call<Void> second = Call.run("put(d)", () -> queue.put("d")).awaitBlocked();

        queue.removeIf(item -> !item.equals("b"));

        first.result();
        second.result();
        assertThat(queue).containsExactly("b", "d", "d");
    }

    @ParameterizedTest
    @MethodSource("storing")
    void spliteratorCopiesAtItsFirstUseAndThenKeepsToThatCopy(BlockingQueue<String> queue) {
        Spliterator<String> spliterator = queue.spliterator();
        queue.addAll(List.of("a", "b"));
        assertThat(spliterator.getExactSizeIfKnown()).isEqualTo(2);
        List<String> seen = new ArrayList<>();

        queue.clear();
        spliterator.forEachRemaining(seen::add);

        assertThat(seen).containsExactly("a", "b");
    }

    @ParameterizedTest
    @MethodSource("storing")
    void itemThatTheSinkRefusesStaysInTheQueue(BlockingQueue<String> queue) {
        queue.addAll(List.of("a", "b", "c"));
        Collection<String> sinkForOne = new ArrayBlockingQueue<>(1);

        assertThatThrownBy(() -> queue.drainTo(sinkForOne)).isInstanceOf(IllegalStateException.class);

        assertThat(sinkForOne).containsExactly("a");
        assertThat(queue).containsExactly("b", "c");
    }

    @Test
    void onlyFirstInFirstOutQueuesClaimAnOrder() {
        assertThat(storing().map(queue -> queue.spliterator().hasCharacteristics(Spliterator.ORDERED)))
                .containsExactly(true, true, false);
    }

    @Test
    void handoffServesTheNewestConsumerAndTheOldestProducer() {
        BlockingQueue<String> queue = new HandoffQueue<>();
        Call<String> older = Call.of("the first take()", queue::take).awaitBlocked();
        Call<String> newer = Call.of("the second take()", queue::take).awaitBlocked();
        queue.addAll(List.of("a", "b"));
        assertThat(List.of(newer.result(), older.result())).containsExactly("a", "b");

        Call.run("put(c)", () -> queue.put("c")).awaitBlocked();
        Call.run("put(d)", () -> queue.put("d")).awaitBlocked();
        assertThat(List.of(queue.poll(), queue.poll())).containsExactly("c", "d");
    }

    @Test
    void interruptedThreadTakesNothingFromAWaitingProducer() {
        BlockingQueue<String> queue = new HandoffQueue<>();
        Call.run("put(a)", () -> queue.put("a")).awaitBlocked();

        Thread.currentThread().interrupt();
        assertThatThrownBy(queue::take).isInstanceOf(InterruptedException.class);

        assertThat(queue.poll()).isEqualTo("a");
    }

    @Test
    void comparisonThatThrowsDuringPollLosesNothing() {
        AtomicBoolean broken = new AtomicBoolean();
        BlockingQueue<Integer> queue = new RankedQueue<>(4, (one, other) -> {
            if (broken.get() && one == 5) {
                throw new Planned.Boom();
            }
            return Integer.compare(one, other);
        });
        List<Integer> items = List.of(1, 2, 3, 4, 5, 6, 7);
        queue.addAll(items);

        broken.set(true);
        assertThatThrownBy(queue::poll).isInstanceOf(Planned.Boom.class);
        broken.set(false);

        assertThat(Stream.generate(queue::poll).limit(items.size())).isEqualTo(items);
    }
}
