package poolkatas.jmh.measure;

import java.time.Duration;

/**
 * How long JMH spends on one trial.
 *
 * @param forks how many new JVMs repeat the trial; 0 runs it in this one
 * @param time the length of each iteration
 */
public record Schedule(int forks, int warmups, int iterations, Duration time) {

    /** For tasks so short that the JIT compiler's choices decide the score, which then differs from JVM to JVM. */
    public static final Schedule SHORT_TASKS = new Schedule(4, 3, 3, Duration.ofMillis(175));

    /** Tasks of a millisecond do not care how the pool was compiled, so a quick run saves starting a JVM for each. */
    public static final Schedule LONG_TASKS = new Schedule(0, 2, 4, Duration.ofMillis(150));

    /** For open-loop load, where an iteration must be long enough for a queue to fill. */
    public static final Schedule BURSTS = new Schedule(0, 1, 4, Duration.ofMillis(500));

    /** For figures that are to be published, whatever the tasks. */
    public static final Schedule FULL = new Schedule(5, 2, 3, Duration.ofSeconds(1));

    public Schedule withForks(int count) {
        return new Schedule(count, warmups, iterations, time);
    }

    /** The time in iterations; starting JVMs and pools comes on top. */
    public Duration length() {
        return time.multipliedBy((long) Math.max(1, forks) * (warmups + iterations));
    }
}
