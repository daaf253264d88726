package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.function.Executable;
import poolkatas.testkit.Call;
import poolkatas.testkit.PoolFixture;

/**
 * The base of the blocking-queue contracts. Each contract is one step of a queue kata, and all four lessons number
 * their invariants alike. Unless a test is about order, its items arrive in alphabetical order, so that a first-in,
 * first-out queue and a ranked one must give the same answers.
 */
public abstract class QueueFixture extends PoolFixture {

    protected QueueFixture() {}

    /** An empty queue. One that has no capacity to choose ignores the argument. */
    protected abstract <E> BlockingQueue<E> newQueue(int capacity);

    protected final BlockingQueue<String> queueOf(int capacity, String... items) {
        BlockingQueue<String> queue = newQueue(capacity);
        for (String item : items) {
            if (!queue.offer(item)) {
                throw new AssertionError(
                        "Expected that a queue of capacity %d accepts %s, but offer(%s) returned false."
                                .formatted(capacity, List.of(items), item));
            }
        }
        return queue;
    }

    /** Polls until the queue gives null, or has given far more than any test puts in. */
    protected static <E> List<E> pollAll(BlockingQueue<E> queue) {
        List<E> items = new ArrayList<>();
        for (E item = queue.poll(); item != null && items.size() < 5_000; item = queue.poll()) {
            items.add(item);
        }
        return items;
    }

    protected static Call<String> blockedTake(BlockingQueue<String> queue) {
        return Call.of("take()", queue::take).awaitBlocked();
    }

    protected static Call<String> blockedPoll(BlockingQueue<String> queue) {
        return Call.of("poll(1, HOURS)", () -> queue.poll(1, HOURS)).awaitBlocked();
    }

    protected static Call<Void> blockedPut(BlockingQueue<String> queue, String item) {
        return Call.run("put(" + item + ")", () -> queue.put(item)).awaitBlocked();
    }

    protected static Call<Boolean> blockedOffer(BlockingQueue<String> queue, String item) {
        return Call.of("offer(" + item + ", 1, HOURS)", () -> queue.offer(item, 1, HOURS))
                .awaitBlocked();
    }

    /** Makes the call on a thread whose interrupt flag is already set. */
    protected static Call<Void> alreadyInterrupted(String name, Executable body) {
        return Call.run(name + " on an interrupted thread", () -> {
            Thread.currentThread().interrupt();
            body.execute();
        });
    }

    /** Checks for the exception, and that throwing it used up the flag, as everywhere in the JDK. */
    protected static void assertEndsByInterrupt(Call<?> call) {
        call.assertThrows(InterruptedException.class);
        if (call.endedInterrupted()) {
            throw new AssertionError("Expected that the interrupt flag is clear once InterruptedException is thrown.");
        }
    }
}
