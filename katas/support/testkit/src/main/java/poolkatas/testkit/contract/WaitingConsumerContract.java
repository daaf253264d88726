package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.Waits;

/** How take and the timed poll wait, in any blocking queue. Items arrive through offer alone. */
public abstract class WaitingConsumerContract extends QueueFixture {

    protected WaitingConsumerContract() {}

    @Test
    @DisplayName("take() waits for an item, and lets the producer in meanwhile (invariant 3)")
    final void takeWaitsForAnItem() {
        BlockingQueue<String> queue = newQueue(3);
        Call<String> take = blockedTake(queue);

        feed(queue, "a");

        assertThat(take.result()).as("take()").isEqualTo("a");
        assertThat(queue.poll()).as("poll() after a was taken").isNull();
    }

    @Test
    @DisplayName("a waiting take() sleeps, and does not keep looking (invariant 3)")
    final void takeSleeps() {
        BlockingQueue<String> queue = newQueue(3);
        Call<String> take = blockedTake(queue);

        Waits.noThreadPolls();

        take.assertStillBlocked();
        feed(queue, "a");
        assertThat(take.result()).as("take()").isEqualTo("a");
    }

    @Test
    @DisplayName("one item serves one of three waiting consumers, and two more serve the rest (invariant 3)")
    final void eachItemServesOneConsumer() {
        BlockingQueue<String> queue = newQueue(3);
        List<Call<String>> takes = List.of(blockedTake(queue), blockedTake(queue), blockedTake(queue));

        feed(queue, "a");
        Waits.until("one take() returns", () -> takes.stream().anyMatch(Call::isDone));
        Waits.untilAtRest();
        assertThat(takes.stream().filter(Call::isDone).map(Call::result))
                .as("what three take() calls returned after one offer(a); a woken thread must look again")
                .containsExactly("a");

        feed(queue, "b");
        feed(queue, "c");
        assertThat(takes.stream().map(Call::result))
                .as("what the three calls of take() returned")
                .containsExactlyInAnyOrder("a", "b", "c");
    }

    @Test
    @DisplayName("an interrupt ends a waiting take(), and the next consumer gets the next item (invariant 5)")
    final void interruptEndsTake() {
        BlockingQueue<String> queue = newQueue(3);

        assertEndsByInterrupt(blockedTake(queue).interrupt());
        assertEndsByInterrupt(alreadyInterrupted("take()", queue::take));

        assertServesTheNextConsumer(queue);
    }

    @Test
    @DisplayName("a timed poll() returns an item as soon as it comes (invariant 3)")
    final void timedPollWaitsForAnItem() {
        BlockingQueue<String> queue = newQueue(3);
        Call<String> poll = blockedPoll(queue);

        feed(queue, "a");

        assertThat(poll.result()).as("poll(1, HOURS)").isEqualTo("a");
    }

    @Test
    @DisplayName("a timed poll() returns null when its time is over, and not before (invariant 4)")
    final void timedPollGivesUp() {
        BlockingQueue<String> queue = newQueue(3);

        new Timeouts("poll(%s)", queue::poll).assertWaitsThenGives(null);

        assertServesTheNextConsumer(queue);
    }

    @Test
    @DisplayName("a timed poll() with no time, or next to none, does not wait for ever (invariant 4)")
    final void timedPollWithNoTime() {
        BlockingQueue<String> queue = newQueue(3);

        new Timeouts("poll(%s)", queue::poll).assertNextToNothingGives(null);

        assertServesTheNextConsumer(queue);
    }

    @Test
    @DisplayName("a timed poll() with all the time in the world does wait (invariant 4)")
    final void timedPollWithEndlessTime() {
        BlockingQueue<String> queue = newQueue(8);
        List<Call<?>> polls = new Timeouts("poll(%s)", queue::poll).startEndless();

        polls.forEach(poll -> feed(queue, "a"));

        assertThat(polls.stream().<Object>map(Call::result))
                .as("what the calls of poll() returned")
                .containsOnly("a");
    }

    @Test
    @DisplayName("an interrupt ends a timed poll() with an exception, not with null (invariant 5)")
    final void interruptEndsTimedPoll() {
        BlockingQueue<String> queue = newQueue(3);

        assertEndsByInterrupt(blockedPoll(queue).interrupt());
        assertEndsByInterrupt(alreadyInterrupted("poll(1, HOURS)", () -> queue.poll(1, HOURS)));

        assertServesTheNextConsumer(queue);
    }

    @Test
    @DisplayName("consumers that give up do not disturb those that wait on (invariants 4 and 5)")
    final void othersWaitOn() throws InterruptedException {
        BlockingQueue<String> queue = newQueue(3);
        Call<String> first = blockedTake(queue);
        Call<String> middle = blockedTake(queue);
        Call<String> last = blockedTake(queue);

        assertEndsByInterrupt(middle.interrupt());
        assertThat(queue.poll(1, MILLISECONDS)).as("poll(1, MILLISECONDS)").isNull();
        feed(queue, "a");
        feed(queue, "b");

        assertThat(List.of(first, last).stream().map(Call::result))
                .as("what the two calls of take() that waited on returned")
                .containsExactlyInAnyOrder("a", "b");
    }

    private static void assertServesTheNextConsumer(BlockingQueue<String> queue) {
        Call<String> take = blockedTake(queue);
        feed(queue, "z");
        assertThat(take.result()).as("take() after another consumer gave up").isEqualTo("z");
    }

    private static void feed(BlockingQueue<String> queue, String item) {
        Call<Boolean> offer = Call.of("offer(" + item + ") beside a waiting consumer", () -> queue.offer(item));
        assertThat(offer.result())
                .as("offer(%s) beside a waiting consumer", item)
                .isTrue();
    }
}
