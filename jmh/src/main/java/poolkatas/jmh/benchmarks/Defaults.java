package poolkatas.jmh.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Short runs, for a first look. JMH's own defaults take over eight minutes for each combination of parameters. */
@State(Scope.Benchmark)
// JMH uses sun.misc.Unsafe, and each fork would warn of that in the middle of the output.
@Fork(value = 1, jvmArgsPrepend = "--sun-misc-unsafe-memory-access=allow")
@Warmup(iterations = 2, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Defaults {}
