package poolkatas.jmh.load;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Adds goodput, loss and latency to the results of an {@code arrivals} benchmark: {@code -prof
 * poolkatas.jmh.load.OutcomeProfiler}. JMH's own event counters will not do, because it adds them up over the
 * iterations, and a sum of percentiles means nothing.
 */
public final class OutcomeProfiler implements InternalProfiler {

    private static final AtomicReference<Arrivals.@Nullable Outcome> LATEST = new AtomicReference<>();

    public static void publish(Arrivals.Outcome outcome) {
        LATEST.set(outcome);
    }

    @Override
    public String getDescription() {
        return "Goodput, loss and latency under open-loop load";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        LATEST.set(null);
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        Arrivals.Outcome outcome = LATEST.get();
        if (outcome == null) {
            return List.of();
        }
        return List.of(
                new ScalarResult("goodput", outcome.goodput(), "ops/s", AggregationPolicy.AVG),
                new ScalarResult("lost", outcome.lostPercent(), "%", AggregationPolicy.AVG),
                new ScalarResult("p50", outcome.p50Millis(), "ms", AggregationPolicy.AVG),
                new ScalarResult("p99", outcome.p99Millis(), "ms", AggregationPolicy.AVG));
    }
}
