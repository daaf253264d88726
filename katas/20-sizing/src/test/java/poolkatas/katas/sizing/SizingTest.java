package poolkatas.katas.sizing;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.sizing.Sizing;
import poolkatas.sizing.TaskProfile;
import poolkatas.testkit.KataTest;

/** No answer here lies where the last bit of a double could change how it rounds. */
@KataTest
@Order(1)
class SizingTest {

    private static final Percentage CLOSE = withinPercentage(0.001);
    private static final int PLENTY = 1_000_000;

    @Test
    @DisplayName("a task that only computes needs one thread for each core (invariant 1)")
    void cpuBoundNeedsOneThreadPerCore() {
        assertThat(Sizing.threadsForCores(task(5, 0), 8, 1))
                .as("threads for 8 cores, with 5 ms of computing and no waiting")
                .isEqualTo(8);
    }

    @Test
    @DisplayName("the more a task waits, the more threads a core can use (invariant 1)")
    void waitingMakesRoomForThreads() {
        assertThat(Sizing.threadsForCores(task(2, 18), 4, 1))
                .as("threads for 4 cores, with 2 ms of computing and 18 ms of waiting")
                .isEqualTo(40);
        assertThat(Sizing.threadsForCores(task(10, 5), 4, 1))
                .as("threads for 4 cores, with 10 ms of computing and 5 ms of waiting")
                .isEqualTo(6);
    }

    @Test
    @DisplayName("a share of the cores needs that share of the threads (invariant 1)")
    void utilisationScalesTheThreads() {
        assertThat(Sizing.threadsForCores(task(2, 18), 4, 0.75))
                .as("threads for 75% of 4 cores, with 2 ms of computing and 18 ms of waiting")
                .isEqualTo(30);
    }

    @Test
    @DisplayName("the answer is the nearest whole thread, and never none (invariant 1)")
    void roundsToTheNearestThread() {
        assertThat(Sizing.threadsForCores(task(10, 1), 2, 1))
                .as("2.2 threads, rounded")
                .isEqualTo(2);
        assertThat(Sizing.threadsForCores(task(10, 4), 2, 1))
                .as("2.8 threads, rounded")
                .isEqualTo(3);
        assertThat(Sizing.threadsForCores(task(10, 0), 1, 0.1))
                .as("0.1 threads, rounded")
                .isEqualTo(1);
    }

    @Test
    @DisplayName("connections are kept busy by a few more threads than there are connections (invariant 2)")
    void connectionsLimitTheThreads() {
        assertThat(Sizing.threadsForConnections(task(5, 20), 12))
                .as("threads for 12 connections, with 5 ms of computing and 20 ms of waiting")
                .isEqualTo(15);
        assertThat(Sizing.threadsForConnections(task(1, 50), 10))
                .as("10.2 threads, rounded")
                .isEqualTo(10);
        assertThat(Sizing.threadsForConnections(task(4, 50), 10))
                .as("10.8 threads, rounded")
                .isEqualTo(11);
    }

    @Test
    @DisplayName("throughput is set by whichever runs out first: threads, cores or connections (invariant 3)")
    void theScarcestResourceSetsThroughput() {
        TaskProfile task = task(2, 18);

        assertThat(Sizing.throughput(task, 4, 2, PLENTY))
                .as("tasks a second from 4 threads, if each task holds a thread for 20 ms")
                .isCloseTo(200, CLOSE);
        assertThat(Sizing.throughput(task, 500, 2, PLENTY))
                .as("tasks a second from 500 threads on 2 cores, if each task computes for 2 ms")
                .isCloseTo(1000, CLOSE);
        assertThat(Sizing.throughput(task, 500, 2, 9))
                .as("tasks a second from 500 threads and 9 connections, if each task holds one for 18 ms")
                .isCloseTo(500, CLOSE);
    }

    @Test
    @DisplayName("connections do not limit a task that never waits (invariant 3)")
    void noWaitingNeedsNoConnection() {
        assertThat(Sizing.throughput(task(3, 0), 8, 4, 1))
                .as("tasks a second from 8 threads, 4 cores and 1 connection, if each only computes for 3 ms")
                .isCloseTo(4000 / 3.0, CLOSE);
    }

    @Test
    @DisplayName("a rate needs as many threads as there are tasks under way, rounded up (invariant 4)")
    void rateNeedsItsTasksInFlight() {
        assertThat(Sizing.threadsForRate(task(10, 20), 110, 1))
                .as("threads for 110 tasks a second, of 30 ms each")
                .isEqualTo(4);
        assertThat(Sizing.threadsForRate(task(250, 250), 16, 1))
                .as("threads for 16 tasks a second, of 500 ms each")
                .isEqualTo(8);
        assertThat(Sizing.threadsForRate(task(1, 1), 0.5, 1))
                .as("threads for one task of 2 ms every other second")
                .isEqualTo(1);
    }

    @Test
    @DisplayName("threads that are to be idle for part of the time must be more (invariant 4)")
    void headroomTakesMoreThreads() {
        assertThat(Sizing.threadsForRate(task(10, 20), 110, 0.5))
                .as("threads, each busy at most half the time, for 110 tasks a second of 30 ms each")
                .isEqualTo(7);
    }

    @Test
    @DisplayName("the queue holds what the pool can finish in the time that a task can spare (invariant 5)")
    void queueFitsTheSpareTime() {
        assertThat(Sizing.queueCapacity(task(250, 250), 64, ofSeconds(1)))
                .as("places, at 64 tasks a second, for tasks of 500 ms that must finish within 1 s")
                .isEqualTo(32);
        assertThat(Sizing.queueCapacity(task(2, 18), 110, ofMillis(100)))
                .as("places, at 110 tasks a second, for tasks of 20 ms that must finish within 100 ms")
                .isEqualTo(8);
    }

    @Test
    @DisplayName("with no time to spare there is no queue (invariant 5)")
    void noSpareTimeMeansNoQueue() {
        assertThat(Sizing.queueCapacity(task(2, 18), 1000, ofMillis(20)))
                .as("places for tasks of 20 ms that must finish within 20 ms")
                .isZero();
        assertThat(Sizing.queueCapacity(task(2, 18), 1000, ofMillis(5)))
                .as("places for tasks of 20 ms that must finish within 5 ms")
                .isZero();
    }

    @Test
    @DisplayName("parts of a millisecond count (invariant 6)")
    void shortTasksKeepTheirTime() {
        TaskProfile task = new TaskProfile(ofNanos(200_000), ofNanos(1_500_000));

        assertThat(Sizing.threadsForCores(task, 2, 1))
                .as("threads for 2 cores, with 0.2 ms of computing and 1.5 ms of waiting")
                .isEqualTo(17);
        assertThat(Sizing.threadsForConnections(task, 30))
                .as("threads for 30 connections, with the same task")
                .isEqualTo(34);
        assertThat(Sizing.throughput(task, 100, 2, PLENTY))
                .as("tasks a second from 2 busy cores, with the same task")
                .isCloseTo(10_000, CLOSE);
        assertThat(Sizing.threadsForRate(task, 5000, 1))
                .as("threads for 5000 of them a second")
                .isEqualTo(9);
        assertThat(Sizing.queueCapacity(task, 5000, ofNanos(2_800_000)))
                .as("places, at 5000 a second, if they must finish within 2.8 ms")
                .isEqualTo(5);
    }

    @Test
    @DisplayName("an answer too large for an int does not wrap round (invariant 6)")
    void hugeAnswersStopAtMaxValue() {
        Duration instant = ofNanos(1);
        Duration minute = ofSeconds(60);

        assertThat(Sizing.threadsForCores(new TaskProfile(instant, minute), 1, 1))
                .as("60 billion threads for the cores")
                .isEqualTo(Integer.MAX_VALUE);
        assertThat(Sizing.threadsForConnections(new TaskProfile(minute, instant), 1))
                .as("60 billion threads for the connections")
                .isEqualTo(Integer.MAX_VALUE);
        assertThat(Sizing.threadsForRate(new TaskProfile(instant, minute), 1e9, 1))
                .as("60 billion threads for the rate")
                .isEqualTo(Integer.MAX_VALUE);
        assertThat(Sizing.queueCapacity(task(1, 1), 1e9, minute))
                .as("60 billion places")
                .isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    @DisplayName("an impossible argument is refused (invariant 7)")
    void refusesImpossibleArguments() {
        TaskProfile task = task(2, 18);

        for (int count : new int[] {0, -1}) {
            assertRefused("threadsForCores with cores " + count, () -> Sizing.threadsForCores(task, count, 1));
            assertRefused("threadsForConnections with " + count, () -> Sizing.threadsForConnections(task, count));
            assertRefused("throughput with threads " + count, () -> Sizing.throughput(task, count, 1, 1));
            assertRefused("throughput with cores " + count, () -> Sizing.throughput(task, 1, count, 1));
            assertRefused("throughput with connections " + count, () -> Sizing.throughput(task, 1, 1, count));
        }
        for (double share : new double[] {0, -0.5, 75, Double.NaN}) {
            assertRefused("threadsForCores with utilisation " + share, () -> Sizing.threadsForCores(task, 2, share));
            assertRefused("threadsForRate with utilisation " + share, () -> Sizing.threadsForRate(task, 1, share));
        }
        for (double rate : new double[] {0, -1, Double.POSITIVE_INFINITY, Double.NaN}) {
            assertRefused("threadsForRate with rate " + rate, () -> Sizing.threadsForRate(task, rate, 1));
            assertRefused("queueCapacity with rate " + rate, () -> Sizing.queueCapacity(task, rate, ofSeconds(1)));
        }
        assertRefused("threadsForConnections with no waiting", () -> Sizing.threadsForConnections(task(2, 0), 1));
    }

    @Test
    @DisplayName("the answers agree with one another, for any task (invariants 1 to 5)")
    void answersAgree() {
        Random random = new Random(20);
        for (int i = 0; i < 200; i++) {
            TaskProfile task = new TaskProfile(
                    ofNanos(random.nextLong(10_000, 20_000_000)), ofNanos(random.nextLong(10_000, 3_000_000_000L)));
            int cores = random.nextInt(1, 65);
            int connections = random.nextInt(1, 200);
            double rate = random.nextDouble(1, 5000);
            double most = Sizing.throughput(task, Integer.MAX_VALUE, cores, connections);
            double perThread = 1e9 / task.total().toNanos();

            int predicted =
                    Math.min(Sizing.threadsForCores(task, cores, 1), Sizing.threadsForConnections(task, connections));

            assertThat(predicted)
                    .as("the lesser prediction for %s, %d cores and %d connections", task, cores, connections)
                    .isEqualTo((int) Math.round(most / perThread));
            assertThat(Sizing.threadsForRate(task, rate, 1))
                    .as("threads for %s at %.2f a second", task, rate)
                    .isEqualTo((int) Math.ceil(rate / perThread));
            assertThat(Sizing.queueCapacity(task, rate, task.total().plusSeconds(3)))
                    .as("places for %s at %.2f a second, with 3 s to spare", task, rate)
                    .isEqualTo((int) (3 * rate));
        }
    }

    private static TaskProfile task(int computeMillis, int waitingMillis) {
        return new TaskProfile(ofMillis(computeMillis), ofMillis(waitingMillis));
    }

    private static void assertRefused(String call, ThrowingCallable body) {
        assertThat(catchThrowable(body))
                .withFailMessage("Expected that %s throws IllegalArgumentException.", call)
                .isInstanceOf(IllegalArgumentException.class);
    }
}
