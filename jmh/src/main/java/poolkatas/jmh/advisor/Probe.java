package poolkatas.jmh.advisor;

import java.time.Duration;
import java.util.List;
import poolkatas.jmh.load.Sample;

/** Where the search gets its figures: from JMH, or in a test, from a formula. */
interface Probe {

    /** How long to watch a size. */
    enum Look {
        BRIEF(130, 30),

        /** For a task that stalls, or that a quota lets through in a burst every second. */
        LONG(1000, 1000);

        final Duration span;

        /** A rhythm up to this slow does not sway the sample. */
        final Duration rhythm;

        Look(int spanMillis, int rhythmMillis) {
            span = Duration.ofMillis(spanMillis);
            rhythm = Duration.ofMillis(rhythmMillis);
        }
    }

    /**
     * One sample for each size.
     *
     * @param sizes from large to small; a size may be repeated
     */
    List<Sample> measure(List<Integer> sizes, Look look);

    /** Since the advisor began. */
    Duration elapsed();
}
