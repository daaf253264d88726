/** The sizing lab. {@code advisor.SizeCommand} and {@code experiments.BenchCommand} are its two entry points. */
@NullMarked
package poolkatas.jmh;

import org.jspecify.annotations.NullMarked;
