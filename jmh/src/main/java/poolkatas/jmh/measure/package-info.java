/** Runs one benchmark at a time through JMH and hands back figures that know their own noise. */
@NullMarked
package poolkatas.jmh.measure;

import org.jspecify.annotations.NullMarked;
