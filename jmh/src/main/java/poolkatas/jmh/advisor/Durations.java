package poolkatas.jmh.advisor;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Stack;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Reads {@code 2ms}, {@code 0.5 s} or {@code 250us}. */
final class Durations implements IParameterConsumer {

    private static final Pattern FORM = Pattern.compile("([-+]?(?:\\d+\\.?\\d*|\\.\\d+))\\h*(\\p{L}*)");
    private static final Duration LONGEST = Duration.ofHours(1);

    @Override
    @SuppressWarnings("JdkObsolete") // The Stack is picocli's.
    public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
        String text = args.isEmpty() ? "" : args.pop();
        // Unless it is quoted, "2 ms" arrives as two arguments.
        if (!args.isEmpty() && !args.peek().startsWith("-")) {
            text += " " + args.pop();
        }
        try {
            option.setValue(parse(text));
        } catch (IllegalArgumentException e) {
            String name = ((OptionSpec) option).longestName();
            throw new ParameterException(command.commandLine(), name + ": " + e.getMessage(), e);
        }
    }

    static Duration parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            throw refusal(text, "is not a duration. Write one like 2ms, 0.5s or 250us");
        }
        BigDecimal nanos = new BigDecimal(form.group(1)).scaleByPowerOfTen(zerosInNanos(text, form.group(2)));
        if (nanos.signum() < 0) {
            throw refusal(text, "is negative");
        }
        if (nanos.compareTo(BigDecimal.valueOf(LONGEST.toNanos())) > 0) {
            throw refusal(text, "is longer than an hour");
        }
        return Duration.ofNanos(nanos.longValue());
    }

    private static int zerosInNanos(String text, String unit) {
        return switch (unit.toLowerCase(Locale.ROOT)) {
            case "ns" -> 0;
            // The micro sign and the Greek letter look alike, and keyboards differ.
            case "us", "µs", "μs" -> 3;
            case "ms" -> 6;
            case "s" -> 9;
            case "" -> throw refusal(text, "has no unit. Add us, ms or s");
            default -> throw refusal(text, "has an unknown unit. Use us, ms or s");
        };
    }

    private static IllegalArgumentException refusal(String text, String reason) {
        return new IllegalArgumentException("'" + text + "' " + reason + ".");
    }
}
