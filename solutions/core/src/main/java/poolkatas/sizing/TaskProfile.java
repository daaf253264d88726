package poolkatas.sizing;

import java.time.Duration;

/**
 * Where one task's time goes when it runs alone.
 *
 * @param compute the time on a core; above zero, because even starting a task takes some
 * @param waiting the time blocked, on a socket, a disk or a lock; zero or more
 */
public record TaskProfile(Duration compute, Duration waiting) {

    public TaskProfile {
        if (compute.isNegative() || compute.isZero()) {
            throw new IllegalArgumentException("compute must be above zero, but is " + compute);
        }
        if (waiting.isNegative()) {
            throw new IllegalArgumentException("waiting must not be negative, but is " + waiting);
        }
    }

    /** How long the task holds its thread. */
    public Duration total() {
        return compute.plus(waiting);
    }
}
