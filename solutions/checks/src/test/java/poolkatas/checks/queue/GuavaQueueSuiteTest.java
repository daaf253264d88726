package poolkatas.checks.queue;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.testing.QueueTestSuiteBuilder;
import com.google.common.collect.testing.TestStringQueueGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.Feature;
import com.google.common.collect.testing.testers.CollectionAddAllTester;
import com.google.common.collect.testing.testers.CollectionAddTester;
import java.util.Collections;
import java.util.Queue;
import java.util.function.Supplier;
import junit.framework.TestResult;
import org.junit.jupiter.api.Test;
import poolkatas.queue.ArrayQueue;
import poolkatas.queue.HandoffQueue;
import poolkatas.queue.LinkedQueue;
import poolkatas.queue.RankedQueue;

/**
 * Guava's generated tests of the Collection and Queue interfaces. Each suite runs inside one test, because reporting
 * its hundreds of cases one by one would take longer than running them.
 */
class GuavaQueueSuiteTest {

    private static final int CAPACITY = 10;
    private static final Feature<?>[] IN_ORDER = {
        CollectionSize.ANY, CollectionFeature.GENERAL_PURPOSE, CollectionFeature.KNOWN_ORDER
    };

    @Test
    void arrayQueue() {
        assertConforms(suite(() -> new ArrayQueue<>(CAPACITY), IN_ORDER));
    }

    @Test
    void arrayQueueWhoseItemsGoRoundTheEnd() {
        assertConforms(suite(GuavaQueueSuiteTest::startingAtTheLastSlot, IN_ORDER));
    }

    @Test
    void linkedQueue() {
        assertConforms(suite(LinkedQueue::new, IN_ORDER));
    }

    @Test
    void rankedQueue() {
        assertConforms(suite(RankedQueue::new, CollectionSize.ANY, CollectionFeature.GENERAL_PURPOSE));
    }

    // Guava knows queues that can add and queues that do not support it, but none that is always full.
    @Test
    void handoffQueue() throws NoSuchMethodException {
        assertConforms(suite(HandoffQueue::new, CollectionSize.ZERO, CollectionFeature.SUPPORTS_REMOVE)
                .suppressing(
                        CollectionAddTester.class.getMethod("testAdd_unsupportedNotPresent"),
                        CollectionAddAllTester.class.getMethod("testAddAll_unsupportedNonePresent")));
    }

    private static Queue<String> startingAtTheLastSlot() {
        Queue<String> queue = new ArrayQueue<>(CAPACITY);
        queue.addAll(Collections.nCopies(CAPACITY - 1, "passing through"));
        queue.clear();
        return queue;
    }

    private static QueueTestSuiteBuilder<String> suite(Supplier<Queue<String>> queues, Feature<?>... features) {
        TestStringQueueGenerator generator = new TestStringQueueGenerator() {
            @Override
            protected Queue<String> create(String[] items) {
                Queue<String> queue = queues.get();
                Collections.addAll(queue, items);
                return queue;
            }
        };
        return QueueTestSuiteBuilder.using(generator).named("queue").withFeatures(features);
    }

    private static void assertConforms(QueueTestSuiteBuilder<String> suite) {
        TestResult result = new TestResult();

        suite.createTestSuite().run(result);

        assertThat(result.runCount()).as("cases run").isGreaterThan(30);
        assertThat(Collections.list(result.failures())).as("failed cases").isEmpty();
        assertThat(Collections.list(result.errors())).as("cases that threw").isEmpty();
    }
}
