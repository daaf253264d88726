package poolkatas.jmh.advisor;

import java.time.Duration;
import poolkatas.jmh.work.JobSpec;
import poolkatas.sizing.TaskProfile;

/**
 * What the search runs in a task's place. The threads that a simulated task needs depend on its wait over its compute,
 * so a slow one can be sped up. The user's own class runs as it is.
 *
 * @param speedUp how many times faster this is than the task
 */
record ScaleModel(JobSpec job, TaskProfile task, long speedUp) {

    private static final Duration QUICK_ENOUGH = Duration.ofMillis(50);

    /** With less, switching threads would add noticeably to the computing. */
    private static final Duration LEAST_COMPUTE = Duration.ofMillis(1);

    /** A task that would have less than that even at this length needs 500 threads a core, so few reach its knee. */
    private static final Duration LONGEST = Duration.ofMillis(500);

    static ScaleModel of(JobSpec job, TaskProfile task) {
        long wanted =
                Math.min(task.total().dividedBy(QUICK_ENOUGH), task.compute().dividedBy(LEAST_COMPUTE));
        long speedUp = Math.max(wanted, task.total().dividedBy(LONGEST));
        if (!job.isSimulated() || speedUp < 2) {
            return new ScaleModel(job, task, 1);
        }
        // Rounded up, because a profile must have some computing.
        Duration compute = task.compute().plusNanos(speedUp - 1).dividedBy(speedUp);
        return new ScaleModel(
                job.faster(speedUp), new TaskProfile(compute, task.waiting().dividedBy(speedUp)), speedUp);
    }
}
