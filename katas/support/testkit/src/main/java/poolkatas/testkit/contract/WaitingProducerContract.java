package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.Waits;

/** How put and the timed offer wait, in any queue that can be full. A handoff queue always is. */
public abstract class WaitingProducerContract extends QueueFixture {

    private static final String OLD = "old";

    protected WaitingProducerContract() {}

    @Test
    @DisplayName("put() sleeps until a consumer comes, and lets that consumer in meanwhile (invariant 3)")
    final void putWaitsForAConsumer() {
        BlockingQueue<String> queue = fullQueue();
        List<String> expected = contentsThen(queue, "a");
        Call<Void> put = blockedPut(queue, "a");
        Waits.noThreadPolls();
        put.assertStillBlocked();

        List<String> taken = take(queue, expected.size());

        put.result();
        assertThat(taken).as("items taken").isEqualTo(expected);
    }

    @Test
    @DisplayName("put() wakes a waiting consumer (invariant 3)")
    final void putWakesAConsumer() {
        BlockingQueue<String> queue = newQueue(1);
        Call<String> take = blockedTake(queue);

        Call.run("put(a) beside a waiting consumer", () -> queue.put("a")).result();

        assertThat(take.result()).as("take()").isEqualTo("a");
    }

    @Test
    @DisplayName("poll() lets a waiting producer go on, timed or not, just as take() does (invariant 3)")
    final void pollWakesAProducer() {
        BlockingQueue<String> queue = fullQueue();

        assertFreesAProducer(queue, "poll()", queue::poll);
        assertFreesAProducer(queue, "poll(0, SECONDS)", () -> queue.poll(0, SECONDS));
        assertFreesAProducer(queue, "poll(1, HOURS)", () -> queue.poll(1, HOURS));
    }

    @Test
    @DisplayName("one take() frees one of three waiting producers, and more free the rest (invariants 2 and 3)")
    final void eachTakeFreesOneProducer() {
        BlockingQueue<String> queue = fullQueue();
        List<String> expected = contentsThen(queue, "a", "b", "c");
        List<Call<Void>> puts = List.of(blockedPut(queue, "a"), blockedPut(queue, "b"), blockedPut(queue, "c"));

        List<String> taken = take(queue, 1);
        Waits.until("one put() returns", () -> puts.stream().anyMatch(Call::isDone));
        Waits.untilAtRest();
        assertThat(puts.stream().filter(Call::isDone).count())
                .as("calls of put() that have returned after one take()")
                .isEqualTo(1);

        taken.addAll(take(queue, expected.size() - 1));
        puts.forEach(Call::result);
        assertThat(taken).as("items taken").containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    @DisplayName("an interrupt ends a waiting put() with an exception, and its item goes nowhere (invariant 5)")
    final void interruptEndsPut() {
        BlockingQueue<String> queue = fullQueue();
        List<String> before = contentsThen(queue);

        assertEndsByInterrupt(blockedPut(queue, "a").interrupt());
        assertEndsByInterrupt(alreadyInterrupted("put(b)", () -> queue.put("b")));

        assertLeftNoTrace(queue, before);
    }

    @Test
    @DisplayName("a timed offer() returns true as soon as a consumer comes (invariant 3)")
    final void timedOfferWaitsForAConsumer() {
        BlockingQueue<String> queue = fullQueue();
        List<String> expected = contentsThen(queue, "a");
        Call<Boolean> offer = blockedOffer(queue, "a");

        List<String> taken = take(queue, expected.size());

        assertThat(offer.result()).as("offer(a, 1, HOURS)").isTrue();
        assertThat(taken).as("items taken").isEqualTo(expected);
    }

    @Test
    @DisplayName("a timed offer() wakes a waiting consumer, even with no time to wait (invariants 3 and 4)")
    final void timedOfferWakesAConsumer() throws InterruptedException {
        BlockingQueue<String> queue = newQueue(1);
        for (long hours : List.of(1L, 0L, -1L)) {
            Call<String> take = blockedTake(queue);

            assertThat(queue.offer("a", hours, HOURS))
                    .as("offer(a, %d, HOURS) beside a waiting consumer", hours)
                    .isTrue();

            assertThat(take.result()).as("take()").isEqualTo("a");
        }
    }

    @Test
    @DisplayName("a timed offer() returns false when its time is over, and its item goes nowhere (invariant 4)")
    final void timedOfferGivesUp() {
        BlockingQueue<String> queue = fullQueue();
        List<String> before = contentsThen(queue);

        timedOffer(queue).assertWaitsThenGives(false);

        assertLeftNoTrace(queue, before);
    }

    @Test
    @DisplayName("a timed offer() with no time, or next to none, does not wait for ever (invariant 4)")
    final void timedOfferWithNoTime() {
        BlockingQueue<String> queue = fullQueue();
        List<String> before = contentsThen(queue);

        timedOffer(queue).assertNextToNothingGives(false);

        assertLeftNoTrace(queue, before);
    }

    @Test
    @DisplayName("a timed offer() with all the time in the world does wait (invariant 4)")
    final void timedOfferWithEndlessTime() {
        BlockingQueue<String> queue = fullQueue();
        List<Call<?>> offers = timedOffer(queue).startEndless();

        take(queue, offers.size());

        assertThat(offers.stream().<Object>map(Call::result))
                .as("what the calls of offer() returned")
                .containsOnly(true);
    }

    @Test
    @DisplayName("an interrupt ends a timed offer() with an exception, not with true or false (invariant 5)")
    final void interruptEndsTimedOffer() {
        BlockingQueue<String> queue = fullQueue();
        List<String> before = contentsThen(queue);

        assertEndsByInterrupt(blockedOffer(queue, "a").interrupt());
        assertEndsByInterrupt(alreadyInterrupted("offer(b, 1, HOURS)", () -> queue.offer("b", 1, HOURS)));

        assertLeftNoTrace(queue, before);
    }

    @Test
    @DisplayName("a producer that gives up takes back its own item, though others bring the same one (invariant 5)")
    final void othersWaitOn() {
        BlockingQueue<String> queue = fullQueue();
        List<String> expected = contentsThen(queue, "a", "a");
        Call<Void> first = blockedPut(queue, "a");
        Call<Void> middle = blockedPut(queue, "a");
        Call<Void> last = blockedPut(queue, "a");

        assertEndsByInterrupt(middle.interrupt());

        assertThat(take(queue, expected.size())).as("items taken").isEqualTo(expected);
        first.result();
        last.result();
        assertLeftNoTrace(queue, List.of());
    }

    @Test
    @DisplayName("put() and the timed offer() refuse null before they wait (invariant 1)")
    @SuppressWarnings("NullAway")
    final void refusesNullBeforeWaiting() {
        for (BlockingQueue<String> queue : List.of(this.<String>newQueue(1), fullQueue())) {
            List<String> before = contentsThen(queue);

            Call.run("put(null)", () -> queue.put(null)).assertThrows(NullPointerException.class);
            Call.of("offer(null, 1, HOURS)", () -> queue.offer(null, 1, HOURS))
                    .assertThrows(NullPointerException.class);

            assertLeftNoTrace(queue, before);
        }
    }

    private BlockingQueue<String> fullQueue() {
        BlockingQueue<String> queue = newQueue(1);
        queue.offer(OLD);
        return queue;
    }

    private static List<String> contentsThen(BlockingQueue<String> queue, String... more) {
        return Stream.concat(Collections.nCopies(queue.size(), OLD).stream(), Stream.of(more))
                .toList();
    }

    private static Timeouts timedOffer(BlockingQueue<String> queue) {
        return new Timeouts("offer(a, %s)", (timeout, unit) -> queue.offer("a", timeout, unit));
    }

    private static List<String> take(BlockingQueue<String> queue, int count) {
        List<String> taken = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            taken.add(Call.of("take()", queue::take).result());
        }
        return taken;
    }

    private static void assertFreesAProducer(BlockingQueue<String> queue, String name, Callable<String> consumer) {
        Call<Void> put = Call.run("put(a), once " + name + " has come,", () -> queue.put("a"))
                .awaitBlocked();
        assertThat(Call.of(name, consumer).result())
                .as("%s beside a waiting producer", name)
                .isNotNull();
        put.result();
    }

    private static void assertLeftNoTrace(BlockingQueue<String> queue, List<String> before) {
        assertThat(pollAll(queue))
                .as("items to be had after the producer gave up")
                .isEqualTo(before);
        Call<String> take = blockedTake(queue);
        Call.run("the next put(z)", () -> queue.put("z")).result();
        assertThat(take.result()).as("the next take()").isEqualTo("z");
    }
}
