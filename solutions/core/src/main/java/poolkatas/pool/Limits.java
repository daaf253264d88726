package poolkatas.pool;

/**
 * The sizes and the time-out of a pool. They are one value, so that no thread ever sees core above max.
 *
 * @param coreTimesOut whether the keep-alive time also applies at and below core size
 */
record Limits(int core, int max, long keepAliveNanos, boolean coreTimesOut) {

    Limits {
        if (core < 0 || max < 1 || core > max) {
            throw new IllegalArgumentException(
                    "Need 0 <= core <= max and max >= 1, but core would be " + core + " and max " + max);
        }
        if (keepAliveNanos < 0) {
            throw new IllegalArgumentException("The keep-alive time must not be negative");
        }
        if (keepAliveNanos == 0 && coreTimesOut) {
            throw new IllegalArgumentException("Core threads can time out only with a keep-alive time above zero");
        }
    }

    Limits withCore(int size) {
        return new Limits(size, max, keepAliveNanos, coreTimesOut);
    }

    Limits withMax(int size) {
        return new Limits(core, size, keepAliveNanos, coreTimesOut);
    }

    Limits withKeepAliveNanos(long nanos) {
        return new Limits(core, max, nanos, coreTimesOut);
    }

    Limits withCoreTimesOut(boolean timesOut) {
        return new Limits(core, max, keepAliveNanos, timesOut);
    }
}
