package poolkatas.katas.rejection;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;

/** What people are told about the stock policies, tried on the JDK's own. */
@Order(4)
@Tag(KataTest.BELIEF)
class RejectionBeliefsTest extends PoolFixture {

    private record Job(int urgency) implements Runnable {
        @Override
        public void run() {
            // Only its place in the queue matters.
        }
    }

    @Test
    @DisplayName("JDK: on a priority queue, discard-oldest drops the most urgent task")
    void discardOldestDropsTheMostUrgent() {
        Comparator<Runnable> mostUrgentFirst = Comparator.comparingInt(job -> -((Job) job).urgency());
        ThreadPoolExecutor pool = jdkPool(1, 1, new PriorityBlockingQueue<>(2, mostUrgentFirst) {
            @Override
            public boolean offer(Runnable job) {
                return size() < 2 && super.offer(job);
            }
        });
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardOldestPolicy());
        occupy(pool);

        Stream.of(1, 9, 2).map(Job::new).forEach(pool::execute);

        assertThat(pool.getQueue()).containsExactlyInAnyOrder(new Job(1), new Job(2));
    }

    @Test
    @DisplayName("JDK: on a handoff queue, discard-oldest retries until the stack overflows")
    void discardOldestOverflowsTheStack() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new SynchronousQueue<>());
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardOldestPolicy());
        occupy(pool);

        assertThatThrownBy(() -> submitQuick(pool)).isInstanceOf(StackOverflowError.class);
    }

    @Test
    @DisplayName("JDK: after shutdown(), caller-runs loses the task and leaves its future pending")
    void callerRunsLosesTasks() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new SynchronousQueue<>());
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        pool.shutdown();

        Future<?> future = pool.submit(tasks.quick());

        assertThat(pool).terminates();
        assertThat(future).isNotDone();
    }

    @Test
    @DisplayName("JDK: both discard policies leave the dropped task's future pending")
    void discardsLeaveFuturesPending() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new ArrayBlockingQueue<>(1));
        HeldTask running = occupy(pool);
        Future<?> oldest = pool.submit(tasks.quick());

        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        Future<?> discarded = pool.submit(tasks.quick());
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardOldestPolicy());
        submitQuick(pool);
        running.release();
        pool.shutdown();

        assertThat(pool).terminates();
        assertThat(discarded).isNotDone();
        assertThat(oldest).isNotDone();
    }
}
