package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes the same random calls on a queue and on its twin in the JDK, and reports the first answer that differs. */
public final class QueueModel {

    private interface Operation {
        @Nullable
        Object on(BlockingQueue<Integer> queue) throws InterruptedException;
    }

    private record Step(String name, Operation operation) {}

    private static final int DISTINCT_ITEMS = 12;

    private final BlockingQueue<Integer> queue;
    private final BlockingQueue<Integer> twin;
    private final String description;
    private final UnaryOperator<List<Object>> view;
    private final List<String> history = new ArrayList<>();

    private QueueModel(
            BlockingQueue<Integer> queue,
            BlockingQueue<Integer> twin,
            String description,
            UnaryOperator<List<Object>> view) {
        this.queue = queue;
        this.twin = twin;
        this.description = description;
        this.view = view;
    }

    /** For queues that show their items oldest first. */
    public static QueueModel inArrivalOrder(
            BlockingQueue<Integer> queue, BlockingQueue<Integer> twin, String description) {
        return new QueueModel(queue, twin, description, items -> items);
    }

    /** For queues that show their items in no particular order. */
    public static QueueModel inAnyOrder(BlockingQueue<Integer> queue, BlockingQueue<Integer> twin, String description) {
        return new QueueModel(
                queue, twin, description, items -> items.stream().sorted().toList());
    }

    /** Makes this many calls, chosen by the seed. */
    public void compare(long seed, int calls) {
        Random random = new Random(seed);
        for (int i = 0; i < calls; i++) {
            Step step = step(random.nextInt(20), random.nextInt(DISTINCT_ITEMS));
            compare(step);
            history.add(step.name());
            compare(new Step("toArray()", it -> view.apply(Arrays.asList(it.toArray()))));
        }
    }

    private Step step(int kind, Integer item) {
        return switch (kind) {
            case 0 -> new Step("poll()", BlockingQueue::poll);
            case 1 -> new Step("poll(0, SECONDS)", it -> it.poll(0, SECONDS));
            case 2 -> new Step("peek()", BlockingQueue::peek);
            case 3 -> new Step("size() and remainingCapacity()", it -> List.of(it.size(), it.remainingCapacity()));
            case 4, 5, 6, 7 -> new Step("remove(" + item + ")", it -> it.remove(item));
            case 8 -> new Step("drainTo(sink, " + item % 4 + ")", it -> drain(it, item % 4));
            case 9 -> new Step("contains(" + item + ")", it -> it.contains(item));
            case 10 -> new Step("iterator()", this::iterate);
            case 11 -> item < 2 ? new Step("clear()", QueueModel::clear) : new Step("isEmpty()", Collection::isEmpty);
            case 12 -> new Step("offer(" + item + ", 0, SECONDS)", it -> it.offer(item, 0, SECONDS));
            default -> new Step("offer(" + item + ")", it -> it.offer(item));
        };
    }

    private void compare(Step step) {
        Object expected = answer(step, twin);
        Object actual = answer(step, queue);
        if (!Objects.equals(expected, actual)) {
            throw new AssertionError("Expected that %s gives %s, as in %s, but it gave %s.%nThe calls before (%s): %s"
                    .formatted(step.name(), expected, twin.getClass().getSimpleName(), actual, description, history));
        }
    }

    private static @Nullable Object answer(Step step, BlockingQueue<Integer> queue) {
        try {
            return step.operation().on(queue);
        } catch (InterruptedException e) {
            throw new AssertionError("Nobody interrupted " + step.name() + ", but it threw,", e);
        }
    }

    private List<Object> iterate(BlockingQueue<Integer> source) {
        List<Object> items = new ArrayList<>();
        source.iterator().forEachRemaining(items::add);
        return view.apply(items);
    }

    private static List<Integer> drain(BlockingQueue<Integer> source, int limit) {
        List<Integer> sink = new ArrayList<>();
        source.drainTo(sink, limit);
        return sink;
    }

    private static int clear(BlockingQueue<Integer> source) {
        source.clear();
        return source.size();
    }
}
