package poolkatas.checks.pool;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatIllegalArgumentException;
import static poolkatas.testkit.KataAssertions.assertThatNullPointerException;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import poolkatas.pool.DiscardOldestPolicy;
import poolkatas.pool.RejectionPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** What the reference pool does in the code that no kata owns, and where it does better than it has to. */
class ThreadPoolTest extends PoolFixture {

    @Test
    void hasEveryPublicAndProtectedMethodOfTheJdksPool() {
        List<String> jdk = signatures(ThreadPoolExecutor.class)
                .filter(signature -> !signature.contains("finalize"))
                .map(signature -> signature.replaceAll("\\bRejectedExecutionHandler", "RejectionPolicy"))
                .toList();

        assertThat(signatures(ThreadPool.class)).containsAll(jdk);
    }

    @Test
    void refusesImpossibleSizes() {
        BlockingQueue<Runnable> queue = new SynchronousQueue<>();
        for (int[] sizes : new int[][] {{-1, 1, 0}, {0, 0, 0}, {2, 1, 0}, {1, 1, -1}}) {
            assertThatIllegalArgumentException()
                    .as(Arrays.toString(sizes))
                    .isThrownBy(() -> new ThreadPool(sizes[0], sizes[1], sizes[2], SECONDS, queue));
        }
    }

    @Test
    void refusesMissingParts() {
        ThreadPool pool = pool(1, 1, new SynchronousQueue<>());

        assertThatNullPointerException().isThrownBy(() -> new ThreadPool(1, 1, 0, SECONDS, null));
        assertThatNullPointerException()
                .isThrownBy(() -> new ThreadPool(1, 1, 0, SECONDS, pool.getQueue(), (ThreadFactory) null));
        assertThatNullPointerException()
                .isThrownBy(() -> new ThreadPool(1, 1, 0, SECONDS, pool.getQueue(), (RejectionPolicy) null));
        assertThatNullPointerException().isThrownBy(() -> pool.setThreadFactory(null));
        assertThatNullPointerException().isThrownBy(() -> pool.setRejectedExecutionHandler(null));
    }

    @Test
    void aRefusedChangeLeavesTheLimitsAsTheyWere() {
        ThreadPool pool = pool(2, 3, 5, new SynchronousQueue<>());
        assertThat(pool.allowsCoreThreadTimeOut()).isFalse();
        pool.allowCoreThreadTimeOut(true);

        assertThatIllegalArgumentException().isThrownBy(() -> pool.setCorePoolSize(4));
        assertThatIllegalArgumentException().isThrownBy(() -> pool.setMaximumPoolSize(1));
        assertThatIllegalArgumentException().isThrownBy(() -> pool.setKeepAliveTime(0, SECONDS));

        assertThat(pool.getCorePoolSize()).isEqualTo(2);
        assertThat(pool.getMaximumPoolSize()).isEqualTo(3);
        assertThat(pool.getKeepAliveTime(MILLISECONDS)).isEqualTo(5);
        assertThat(pool.allowsCoreThreadTimeOut()).isTrue();
    }

    @Test
    void prestartsOnlyWhatIsMissing() {
        ThreadPool pool = pool(3, 5, new SynchronousQueue<>());
        occupy(pool);

        assertThat(pool.prestartAllCoreThreads()).isEqualTo(2);
        assertThat(pool.prestartAllCoreThreads()).isZero();
    }

    @Test
    void countsAndDescribesItselfAsTheJdksPoolDoes() {
        ThreadPool ours = pool(2, 2, new LinkedBlockingQueue<>());
        ThreadPoolExecutor jdk = jdkPool(2, 2, new LinkedBlockingQueue<>());
        List<HeldTask> held = new ArrayList<>();
        for (ExecutorService pool : List.of(ours, jdk)) {
            assertThat(pool).runs(tasks.quick());
            held.addAll(occupy(pool, 2));
            submitQuick(pool);
        }
        assertThat(figures(ours)).isEqualTo(figures(jdk));
        assertThat(ours.getTaskCount()).isEqualTo(jdk.getTaskCount());
        assertThat(ours.isTerminating()).isFalse();

        List.of(ours, jdk).forEach(ExecutorService::shutdown);
        assertThat(figures(ours)).isEqualTo(figures(jdk));
        assertThat(ours.isTerminating()).isTrue();

        held.forEach(HeldTask::release);
        List.of(ours, jdk).forEach(pool -> assertThat(pool).terminates());
        assertThat(figures(ours)).isEqualTo(figures(jdk));
        assertThat(ours.isTerminating()).isFalse();
        assertThat(ours.getLargestPoolSize()).isEqualTo(2);
    }

    @Test
    void removeTakesOutOnlyAQueuedTask() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask running = occupy(pool);
        Task queued = submitQuick(pool);

        assertThat(pool.remove(running)).isFalse();
        assertThat(pool.remove(queued)).isTrue();
        assertThat(pool.getQueue()).isEmpty();
    }

    @Test
    void purgeTakesOutOnlyCancelledFuturesAndMayEndThePool() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        pool.setThreadFactory(worker -> null);
        Future<?> first = pool.submit(tasks.quick());
        Future<?> second = pool.submit(tasks.quick());
        pool.shutdown();

        first.cancel(false);
        pool.purge();
        assertThat(pool.getQueue()).containsExactly((Runnable) second);

        second.cancel(false);
        pool.purge();
        assertThat(pool).terminates();
    }

    @Test
    void aTaskQueuedForAWorkerThatIsStillBeingMadeSurvivesShutdown() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask inFactory = tasks.held();
        pool.setThreadFactory(worker -> {
            inFactory.run();
            return factory.newThread(worker);
        });
        Call<Task> first = Call.of("the first execute()", () -> submitQuick(pool));
        inFactory.awaitStarted();
        Task queued = submitQuick(pool);

        pool.shutdown();
        inFactory.release();

        assertThat(first.result()).ranOnce();
        assertThat(queued).ranOnce();
        assertThat(pool).terminates();
    }

    @Test
    void settingTheSameLimitsAgainDoesNotKeepASpareWorkerAlive() {
        ThreadPool pool = pool(0, 1, SHORT_MILLIS, new LinkedBlockingQueue<>());
        assertThat(pool).runs(tasks.quick());

        Waits.until("the spare worker retires", () -> {
            pool.setCorePoolSize(0);
            return factory.alive().isEmpty();
        });
    }

    @Test
    void theLastWorkerStaysForATaskThatIsNotYetDue() {
        AtomicInteger timeOuts = new AtomicInteger();
        ThreadPool pool = pool(0, 1, 1, new LinkedBlockingQueue<>() {
            @Override
            public Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
                return timeOuts.incrementAndGet() < 5 ? null : super.poll(timeout, unit);
            }
        });

        assertThat(submitQuick(pool)).ranOnce().ranOn(factory.made().get(0));
    }

    @Test
    void discardOldestOnAHandoffQueueDropsTheNewTask() {
        ThreadPool pool = pool(1, 1, new SynchronousQueue<>());
        pool.setRejectedExecutionHandler(new DiscardOldestPolicy());
        occupy(pool);

        assertThat(submitQuick(pool)).hasNotStarted();
    }

    private static String figures(ExecutorService pool) {
        return pool.toString().replaceFirst(".*\\[", "");
    }

    private static Stream<String> signatures(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method ->
                        Modifier.isPublic(method.getModifiers()) || Modifier.isProtected(method.getModifiers()))
                .map(method -> Modifier.toString(method.getModifiers()) + " "
                        + method.getReturnType().getSimpleName()
                        + " " + method.getName()
                        + Arrays.stream(method.getParameterTypes())
                                .map(Class::getSimpleName)
                                .toList());
    }
}
