package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import poolkatas.testkit.Call;
import poolkatas.testkit.Waits;

/** What every call with a time-out must get right, tried on one call that has nothing to wait for but the clock. */
public final class Timeouts {

    /** A call with a time-out. */
    @FunctionalInterface
    public interface Timed {
        @Nullable
        Object call(long timeout, TimeUnit unit) throws InterruptedException;
    }

    private record Span(long amount, TimeUnit unit) {}

    private static final List<Span> SHORT = List.of(
            new Span(Waits.SHORT_MILLIS, MILLISECONDS), new Span(Waits.SHORT_MILLIS * 1000 - 100, MICROSECONDS));
    private static final List<Span> NEXT_TO_NOTHING = List.of(
            new Span(0, SECONDS),
            new Span(-1, SECONDS),
            new Span(Long.MIN_VALUE, NANOSECONDS),
            new Span(Long.MIN_VALUE, DAYS),
            new Span(1, NANOSECONDS),
            new Span(900, MICROSECONDS));
    private static final List<Span> ENDLESS = List.of(
            new Span(Long.MAX_VALUE, NANOSECONDS),
            new Span(Long.MAX_VALUE, MILLISECONDS),
            new Span(Long.MAX_VALUE, DAYS),
            new Span(1, DAYS));

    private final String format;
    private final Timed timed;

    /** The format shows the call in a failure, with {@code %s} for its time-out: {@code "poll(%s)"}. */
    public Timeouts(String format, Timed timed) {
        this.format = format;
        this.timed = timed;
    }

    /** Checks that a short wait ends with the given answer, and not before its time. */
    public void assertWaitsThenGives(@Nullable Object answer) {
        for (Span span : SHORT) {
            long[] nanos = {0};
            Call<?> call = Call.of(name(span), () -> {
                long start = System.nanoTime();
                Object result = timed.call(span.amount(), span.unit());
                nanos[0] = System.nanoTime() - start;
                return result;
            });
            assertThat((Object) call.result()).as(name(span)).isEqualTo(answer);
            assertThat(Duration.ofNanos(nanos[0]))
                    .as("how long %s waited", name(span))
                    .isGreaterThanOrEqualTo(
                            Duration.of(span.amount(), span.unit().toChronoUnit()));
        }
    }

    /** Checks that times that are zero, negative or less than a millisecond end with the given answer. */
    public void assertNextToNothingGives(@Nullable Object answer) {
        for (Span span : NEXT_TO_NOTHING) {
            assertThat((Object) start(span).result()).as(name(span)).isEqualTo(answer);
        }
    }

    /** Starts calls with the longest times there are, checks that they all wait, and returns them. */
    public List<Call<?>> startEndless() {
        List<Call<?>> calls = ENDLESS.stream()
                .<Call<?>>map(span -> start(span).awaitBlocked())
                .toList();
        Waits.noThreadPolls();
        calls.forEach(Call::assertStillBlocked);
        return calls;
    }

    private Call<?> start(Span span) {
        return Call.of(name(span), () -> timed.call(span.amount(), span.unit()));
    }

    private String name(Span span) {
        return format.formatted(span.amount() + ", " + span.unit());
    }
}
