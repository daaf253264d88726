package poolkatas.jmh.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;

/** Figures as text: no more digits than a benchmark can vouch for, in ASCII, and the same in every locale. */
public final class Words {

    private Words() {}

    public static String number(double value) {
        return digits(value, 3);
    }

    public static String estimate(Estimate estimate) {
        return number(estimate.mean()) + " +/- " + digits(estimate.error(), 2);
    }

    public static String figure(Figure figure, double value) {
        return figure.phrase(number(value));
    }

    /** {@code CALLER_RUNS} as "caller-runs". */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    public static String times(double ratio) {
        return digits(ratio, 2) + " times";
    }

    public static String duration(Duration time) {
        double micros = time.toNanos() / 1e3;
        if (micros < 1e3) {
            return number(micros) + " us";
        }
        return micros < 1e6 ? number(micros / 1e3) + " ms" : number(micros / 1e6) + " s";
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.getFirst() : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    private static String digits(double value, int digits) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(digits));
        DecimalFormat format = new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT));
        return format.format(rounded);
    }
}
