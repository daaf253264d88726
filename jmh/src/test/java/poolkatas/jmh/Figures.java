package poolkatas.jmh;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Measurement;

/** Made-up measurements. */
public final class Figures {

    private Figures() {}

    /** Every figure, with no noise. */
    public static Measurement exactly(ToDoubleFunction<Figure> values) {
        Map<Figure, List<Double>> figures = new EnumMap<>(Figure.class);
        for (Figure figure : Figure.values()) {
            double value = values.applyAsDouble(figure);
            figures.put(figure, List.of(value, value, value));
        }
        return new Measurement(figures);
    }
}
