package poolkatas.jmh.advisor;

import poolkatas.sizing.Sizing;
import poolkatas.sizing.TaskProfile;

/**
 * What the stopwatch says before any pool is tried.
 *
 * @param threads where to look first
 * @param isEnough whether that many fill the cores however uneven the tasks are, unless they hold one another up
 */
record Forecast(int threads, boolean isEnough) {

    static Forecast of(TaskProfile task, int cores) {
        boolean onlyComputes = computingShare(task) >= Pick.REACHED;
        return onlyComputes ? new Forecast(cores, true) : roughly(formula(task, cores));
    }

    static int formula(TaskProfile task, int cores) {
        return Sizing.threadsForCores(task, cores, 1);
    }

    static double computingShare(TaskProfile task) {
        return (double) task.compute().toNanos() / task.total().toNanos();
    }

    static Forecast roughly(int threads) {
        return new Forecast(threads, false);
    }
}
