/** The experiments: which benchmarks answer a question, and what their figures say. */
@NullMarked
package poolkatas.jmh.experiments;

import org.jspecify.annotations.NullMarked;
