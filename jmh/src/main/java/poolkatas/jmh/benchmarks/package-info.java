/** The JMH benchmarks. Each opens with its question and runs by itself from {@code benchmarks.jar}. */
@NullMarked
package poolkatas.jmh.benchmarks;

import org.jspecify.annotations.NullMarked;
