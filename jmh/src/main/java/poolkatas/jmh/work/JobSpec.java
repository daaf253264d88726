package poolkatas.jmh.work;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * The advisor's task, in a form that fits JMH's parameters: so much computing and waiting, or else the user's class.
 */
public record JobSpec(long rounds, long waitMicros, String className, String classPath) {

    /** Stands for a class name or class path that was not given. */
    public static final String NONE = "-";

    private static final Map<JobSpec, Job> OPENED = new HashMap<>();

    public static JobSpec simulated(Duration compute, Duration waiting) {
        return new JobSpec(Computation.lasting(compute).rounds(), waiting.toNanos() / 1000, NONE, NONE);
    }

    public static JobSpec ofClass(String className, String classPath) {
        return new JobSpec(0, 0, className, classPath);
    }

    public boolean isSimulated() {
        return className.equals(NONE);
    }

    /** A simulated task with its computing and its waiting both divided by the factor. */
    public JobSpec faster(long factor) {
        return new JobSpec(rounds / factor, waitMicros / factor, className, classPath);
    }

    /** The one instance in this JVM, which keeps its connections and caches from one measurement to the next. */
    public Job job() throws InterruptedException {
        synchronized (OPENED) {
            Job job = OPENED.get(this);
            if (job == null) {
                job = isSimulated() ? simulation() : UserJob.load(className, classPath);
                OPENED.put(this, job);
            }
            return job;
        }
    }

    private Job simulation() {
        Computation computation = new Computation(rounds);
        Pause pause = new Pause(Duration.ofNanos(waitMicros * 1000));
        return () -> {
            computation.run();
            pause.run();
        };
    }
}
