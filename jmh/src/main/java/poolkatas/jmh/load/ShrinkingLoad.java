package poolkatas.jmh.load;

import java.time.Duration;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Pause;
import poolkatas.sizing.TaskProfile;

/**
 * A saturated pool that goes from one size to a smaller without a break. Starting afresh would cost several task times,
 * and would let a rate limiter save up permits that flatter the next size.
 */
public final class ShrinkingLoad {

    private static final int COUNTS_IN_A_WINDOW = 50;

    private final Crew crew = new Crew();
    private final ThreadPoolExecutor pool;
    private final TaskProfile task;
    private final Duration rhythm;
    private final Saturation load;

    /**
     * @param task roughly how the job divides its time
     * @param rhythm the slowest rhythm to allow for, beside those that follow from the profile
     */
    public ShrinkingLoad(Job job, TaskProfile task, Duration rhythm, int threads) throws InterruptedException {
        this.rhythm = rhythm;
        this.task = task;
        pool = Pools.jdk(threads, threads, new LinkedBlockingQueue<>(), crew, new ThreadPoolExecutor.AbortPolicy());
        load = Saturation.start(pool, job, threads, task.total());
    }

    /** Returns once the pool has settled at the new size. */
    public void shrinkTo(int threads) throws InterruptedException {
        int before = pool.getCorePoolSize();
        if (threads > before) {
            throw new IllegalArgumentException("A pool of " + before + " threads cannot shrink to " + threads);
        }
        if (threads == before) {
            return;
        }
        load.count();
        // If neighbours left together, the tasks of the threads that stay would end in a bunch from then on.
        for (int size = before - 1; size >= threads; size--) {
            load.endOneChain();
            pool.setCorePoolSize(size);
            pool.setMaximumPoolSize(size);
            load.awaitTasks(before / (before - threads));
        }
        load.count();
        new Pause(rhythm).run();
        load.awaitTasks(threads);
    }

    /**
     * Tasks tend to end in bunches, and a plain count would depend on whether a bunch fell just inside the window or
     * just outside. So the window fades in and out, over the time from one bunch to the next.
     *
     * @param span how long to watch, apart from one fade
     */
    public Sample sample(Duration span) throws InterruptedException {
        long fade = Math.max(rhythm.toNanos(), nanosBetweenBunches());
        long window = fade + Math.max(fade, span.toNanos());
        Pause nap = new Pause(Duration.ofNanos(window / COUNTS_IN_A_WINDOW));
        SummaryStatistics atWork = new SummaryStatistics();
        long cpuAtStart = crew.cpuNanos();
        load.count();
        long start = System.nanoTime();
        double tasks = 0;
        double nanos = 0;
        long counted = 0;
        while (counted < window) {
            nap.run();
            long now = System.nanoTime() - start;
            long middle = (counted + now) / 2;
            // Never zero, or a stall of this thread that outlasted the window would leave nothing to divide by.
            double weight = Math.max(1, Math.min(fade, Math.min(middle, window - middle)));
            tasks += weight * load.count();
            nanos += weight * (now - counted);
            counted = now;
            atWork.addValue(crew.atWork());
        }
        CpuUse cpu = new CpuUse((double) (crew.cpuNanos() - cpuAtStart) / counted, Pools.cores());
        Headcount headcount = new Headcount(atWork.getMean(), atWork.getPopulationVariance());
        if (tasks == 0) {
            load.awaitTasks(1);
            return new Sample(1e9 / (System.nanoTime() - start), headcount, cpu);
        }
        return new Sample(1e9 * tasks / nanos, headcount, cpu);
    }

    // Threads that share the cores advance together, and so finish together.
    private long nanosBetweenBunches() {
        return Math.max(task.total().toNanos(), task.compute().toNanos() * pool.getCorePoolSize() / Pools.cores());
    }

    public void stop() throws InterruptedException {
        load.stop();
    }
}
