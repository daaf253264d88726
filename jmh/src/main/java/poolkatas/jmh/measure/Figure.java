package poolkatas.jmh.measure;

/** Something that a benchmark measures. */
public enum Figure {
    /** JMH's main score. */
    SCORE("", "tasks/s", "%s tasks/s", true),
    FINISHED("finished", "tasks/s", "%s tasks/s", true),
    RATE("rate", "tasks/s", "%s tasks/s", true),
    AT_WORK("atWork", "threads at work", "%s threads at work", true),
    AT_WORK_VARIANCE("atWorkVariance", "variance of threads at work", "a variance of %s", false),
    BUSY_CORES("busyCores", "busy cores", "%s busy cores", true),
    TOGETHER("together", "both pools' tasks/s", "%s tasks/s", true),
    GOODPUT("goodput", "goodput, tasks/s", "a goodput of %s tasks/s", true),
    LOST("lost", "lost, %", "a loss of %s%%", false),
    P50("p50", "p50, ms", "a p50 of %s ms", false),
    P99("p99", "p99, ms", "a p99 of %s ms", false),
    CPU("cpu", "CPU, us/task", "%s us of CPU a task", false),
    ALLOCATED("gc.alloc.rate.norm", "garbage, bytes/task", "%s bytes a task", false);

    private final String jmhName;
    private final String heading;
    private final String phrase;
    private final boolean moreIsBetter;

    Figure(String jmhName, String heading, String phrase, boolean moreIsBetter) {
        this.jmhName = jmhName;
        this.heading = heading;
        this.phrase = phrase;
        this.moreIsBetter = moreIsBetter;
    }

    /** The value as it stands in a sentence. */
    public String phrase(String value) {
        return phrase.formatted(value);
    }

    String jmhName() {
        return jmhName;
    }

    public String heading() {
        return heading;
    }

    public boolean moreIsBetter() {
        return moreIsBetter;
    }
}
