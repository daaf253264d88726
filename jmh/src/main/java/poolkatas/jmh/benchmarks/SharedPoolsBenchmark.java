package poolkatas.jmh.benchmarks;

import org.openjdk.jmh.annotations.Threads;

/** And how many, when four submitters use the pool at once? */
@Threads(4)
public class SharedPoolsBenchmark extends PoolsBenchmark {}
