package poolkatas.jmh.benchmarks;

import static poolkatas.jmh.work.Daemons.FACTORY;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveAction;
import poolkatas.stealing.ForkTask;
import poolkatas.stealing.StealingPool;

/** Pools that fork and join a small binary tree before each task, so that the deques and the joins set the score. */
final class ForkingTrees {

    private static final int DEPTH = 5;

    private ForkingTrees() {}

    static Part.Running ours(int threads) {
        StealingPool pool = new StealingPool(threads, FACTORY);
        return new Part.Running(task -> pool.submit(new OurTree(DEPTH, task)), pool::shutdown);
    }

    static Part.Running jdk(int threads) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        return new Part.Running(task -> pool.execute(new JdkTree(DEPTH, task)), pool::shutdown);
    }

    private static final class OurTree extends ForkTask<Boolean> {

        private final int depth;
        private final Runnable afterwards;

        OurTree(int depth, Runnable afterwards) {
            this.depth = depth;
            this.afterwards = afterwards;
        }

        @Override
        protected Boolean compute() {
            if (depth > 0) {
                ForkTask<Boolean> left = new OurTree(depth - 1, () -> {}).fork();
                new OurTree(depth - 1, () -> {}).compute();
                left.join();
            }
            afterwards.run();
            return true;
        }
    }

    @SuppressWarnings("serial") // It is never serialised.
    private static final class JdkTree extends RecursiveAction {

        private final int depth;
        private final Runnable afterwards;

        JdkTree(int depth, Runnable afterwards) {
            this.depth = depth;
            this.afterwards = afterwards;
        }

        @Override
        protected void compute() {
            if (depth > 0) {
                ForkJoinTask<Void> left = new JdkTree(depth - 1, () -> {}).fork();
                new JdkTree(depth - 1, () -> {}).compute();
                left.join();
            }
            afterwards.run();
        }
    }
}
