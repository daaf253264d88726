/** Chooses the schedules to try, and explains one that fails. */
@NullMarked
package poolkatas.testkit.race.search;

import org.jspecify.annotations.NullMarked;
