package poolkatas.jmh.report;

import java.util.List;
import poolkatas.jmh.measure.Estimate;

/** What a chart shows. How it looks is up to {@code charts.js}. */
public record Chart(Kind kind, String xLabel, String yLabel, List<Point> points, List<Mark> marks) {

    /** The shape of a chart. */
    public enum Kind {
        /** Lines over a logarithmic axis of numbers. */
        CURVE,
        /** Groups of bars over an axis of names. */
        BARS
    }

    /** A point of a curve, or a bar. */
    public record Point(String series, String x, Estimate y) {}

    /** A labelled upright line on a curve. */
    public record Mark(int x, String label) {}
}
