/** Runs a scenario once, one thread at a time, in the order that a schedule dictates. */
@NullMarked
package poolkatas.testkit.race.runtime;

import org.jspecify.annotations.NullMarked;
