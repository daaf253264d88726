package poolkatas.stress.queue;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the state of a queue into words, even if a race has corrupted it. */
final class Contents {

    // No test leaves this many, and a corrupt queue may never run dry.
    private static final int LIMIT = 8;

    private Contents() {}

    /** Empties the queue: "nothing", "A B", or "A but size 2" if the queue miscounts. */
    static String drain(BlockingQueue<String> queue) {
        int size = queue.size();
        List<String> items = Stream.generate(() -> poll(queue))
                .limit(LIMIT)
                .takeWhile(Objects::nonNull)
                .toList();
        String words = items.isEmpty() ? "nothing" : String.join(" ", items);
        return size == items.size() ? words : words + " but size " + size;
    }

    /** Polls. A queue that counts an item which it does not have may throw, and that reads as "missing". */
    static @Nullable String poll(BlockingQueue<String> queue) {
        try {
            return queue.poll();
        } catch (NullPointerException | IndexOutOfBoundsException corrupt) {
            return "missing";
        }
    }
}
