package poolkatas.jmh.measure;

import java.util.List;
import java.util.Map;

/** What one trial measured: for each figure, a sample from each JVM or else from each iteration. */
public record Measurement(Map<Figure, List<Double>> figures) {

    public List<Double> samples(Figure figure) {
        List<Double> samples = figures.get(figure);
        if (samples == null) {
            throw new IllegalStateException("The benchmark did not measure " + figure);
        }
        return samples;
    }

    public Estimate get(Figure figure) {
        return Estimate.of(samples(figure));
    }

    public double mean(Figure figure) {
        return get(figure).mean();
    }
}
