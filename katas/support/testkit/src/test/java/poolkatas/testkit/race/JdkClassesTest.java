package poolkatas.testkit.race;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Exchanger;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.Phaser;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import poolkatas.samples.Helpers.Parcel;

/** The copies of the running JDK's classes link, block in the scheduler and publish safely. */
class JdkClassesTest {

    @RaceTest
    void queues(Race race) {
        List<BlockingQueue<Parcel>> queues = List.of(
                new ArrayBlockingQueue<>(1),
                new LinkedBlockingQueue<>(1),
                new LinkedBlockingDeque<>(1),
                new LinkedTransferQueue<>(),
                new PriorityBlockingQueue<>(1, (one, other) -> 0),
                new SynchronousQueue<>(),
                new SynchronousQueue<>(true));
        race.actor("producer", () -> {
            for (BlockingQueue<Parcel> queue : queues) {
                queue.put(new Parcel().fill());
                queue.put(new Parcel().fill());
            }
        });
        race.actor("consumer", () -> {
            for (BlockingQueue<Parcel> queue : queues) {
                assertThat(queue.take().contents()).isEqualTo(42);
                assertThat(queue.poll(1, MINUTES).contents()).isEqualTo(42);
                assertThat(queue.poll(1, MINUTES)).isNull();
                assertThat(queue.toString()).isEqualTo("[]");
            }
        });
        race.run();
    }

    @RaceTest
    void meetingPlaces(Race race) {
        CyclicBarrier barrier = new CyclicBarrier(2);
        Phaser phaser = new Phaser(2);
        Exchanger<String> exchanger = new Exchanger<>();
        for (String name : List.of("first", "second")) {
            race.actor(name, () -> {
                barrier.await();
                phaser.arriveAndAwaitAdvance();
                assertThat(exchanger.exchange(name)).isNotEqualTo(name);
            });
        }
        race.run();
    }

    @RaceTest
    void poolsAndFutures(Race race) throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Actor<Parcel> submitter = race.actorWithResult(
                "submitter", () -> pool.submit(new Parcel()::fill).get());
        Actor<Parcel> chainer = race.actorWithResult(
                "chainer",
                () -> CompletableFuture.supplyAsync(Parcel::new, pool)
                        .thenApply(Parcel::fill)
                        .join());
        race.run();
        pool.shutdown();

        assertThat(pool.awaitTermination(1, MINUTES)).isTrue();
        assertThat(submitter.result().contents() + chainer.result().contents()).isEqualTo(84);
        assertThat(Executors.newScheduledThreadPool(1)
                        .schedule(() -> "late", 1, MINUTES)
                        .get())
                .isEqualTo("late");
    }
}
