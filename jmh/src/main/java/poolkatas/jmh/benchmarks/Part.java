package poolkatas.jmh.benchmarks;

import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.jmh.work.Daemons.FACTORY;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import poolkatas.basics.FixedPool;
import poolkatas.capstone.OwnPool;
import poolkatas.future.TaskFuture;
import poolkatas.jmh.load.Pools;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.queue.ArrayQueue;
import poolkatas.queue.HandoffQueue;
import poolkatas.queue.LinkedQueue;
import poolkatas.queue.RankedQueue;
import poolkatas.schedule.ScheduledPool;

/**
 * What the katas build, each set in a pool that leans on it: the course's version, the JDK's twin, and the katas that
 * have a hand in it. An entry here is all that {@code kata bench mine} needs.
 */
@SuppressWarnings("ImmutableEnumChecker") // The factories have no state.
public enum Part {
    FIXED_POOL(Part::fixedPool, executing(Pools::fixed), "01-first-pool"),
    ARRAY_QUEUE(
            queue(() -> new ArrayQueue<>(Part.CAPACITY)),
            queue(() -> new ArrayBlockingQueue<>(Part.CAPACITY)),
            "02-array-queue"),
    LINKED_QUEUE(
            queue(() -> new LinkedQueue<>(Part.CAPACITY)),
            queue(() -> new LinkedBlockingQueue<>(Part.CAPACITY)),
            "03-linked-queue"),
    HANDOFF_QUEUE(queue(() -> new HandoffQueue<>()), queue(() -> new SynchronousQueue<>()), "04-handoff-queue"),
    PRIORITY_QUEUE(
            queue(() -> new RankedQueue<>(Part.CAPACITY, equalRank())),
            queue(() -> new PriorityBlockingQueue<>(Part.CAPACITY, equalRank())),
            "05-priority-queue"),
    THREAD_POOL(
            executing(Pools::fixedThreadPool),
            executing(Pools::fixed),
            "06-worker-loop",
            "07-admission",
            "08-keep-alive",
            "10-lifecycle"),
    CALLER_RUNS(
            executing(n -> new ThreadPool(n, n, 0, SECONDS, shortQueue(), FACTORY, new CallerRunsPolicy())),
            executing(n -> Pools.jdk(n, n, shortQueue(), new ThreadPoolExecutor.CallerRunsPolicy())),
            "09-rejection"),
    FUTURE(futures(task -> new TaskFuture<>(task, null)), futures(task -> new FutureTask<>(task, null)), "11-future"),
    SUBMIT(submitting(Pools::fixedThreadPool), submitting(Pools::fixed), "11-future", "12-submit"),
    OWN_POOL(
            executing(n -> new OwnPool(n, n, 0, SECONDS, new LinkedBlockingQueue<>(), FACTORY)),
            executing(Pools::fixed),
            "13-own-pool"),
    SCHEDULED_POOL(
            executing(n -> new ScheduledPool(n, FACTORY)),
            executing(n -> new ScheduledThreadPoolExecutor(n, FACTORY)),
            "14-scheduler"),
    STEALING_POOL(ForkingTrees::ours, ForkingTrees::jdk, "15-work-stealing"),
    TASK_GRAPH(SmallGraphs::ours, SmallGraphs::jdk, "16-task-graph");

    private static final int CAPACITY = 1024;

    private final IntFunction<Running> ours;
    private final IntFunction<Running> jdk;
    private final List<String> katas;

    /** A pool, reduced to what every part's pool can do. */
    record Running(Executor executor, Runnable shutdown) {}

    Part(IntFunction<Running> ours, IntFunction<Running> jdk, String... katas) {
        this.ours = ours;
        this.jdk = jdk;
        this.katas = List.of(katas);
    }

    public List<String> katas() {
        return katas;
    }

    Running ours(int threads) {
        return ours.apply(threads);
    }

    Running jdk(int threads) {
        return jdk.apply(threads);
    }

    private static IntFunction<Running> executing(IntFunction<ExecutorService> pools) {
        return threads -> {
            ExecutorService pool = pools.apply(threads);
            return new Running(pool, pool::shutdown);
        };
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The batch sees for itself that each task ran.
    private static IntFunction<Running> submitting(IntFunction<ExecutorService> pools) {
        return threads -> {
            ExecutorService pool = pools.apply(threads);
            return new Running(pool::submit, pool::shutdown);
        };
    }

    // No pool, whose queue would cost more than the future does: each is made, run and read on the caller's thread.
    private static IntFunction<Running> futures(Function<Runnable, RunnableFuture<?>> futures) {
        return threads -> new Running(task -> runAndGet(futures.apply(task)), () -> {});
    }

    private static void runAndGet(RunnableFuture<?> future) {
        future.run();
        try {
            future.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException("A future that has run gave no value", e);
        }
    }

    private static IntFunction<Running> queue(Supplier<BlockingQueue<Runnable>> queues) {
        return executing(threads -> Pools.on(queues.get(), threads));
    }

    private static Running fixedPool(int threads) {
        FixedPool pool = new FixedPool(threads, FACTORY);
        return new Running(pool, pool::shutdown);
    }

    // Short enough that many tasks are rejected.
    private static BlockingQueue<Runnable> shortQueue() {
        return new ArrayBlockingQueue<>(16);
    }

    private static Comparator<Runnable> equalRank() {
        return Comparator.comparingInt(task -> 0);
    }
}
