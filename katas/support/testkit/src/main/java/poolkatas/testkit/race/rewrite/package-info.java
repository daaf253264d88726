/** Loads a second copy of the classes under test, whose every step and wait goes through the runtime. */
@NullMarked
package poolkatas.testkit.race.rewrite;

import org.jspecify.annotations.NullMarked;
