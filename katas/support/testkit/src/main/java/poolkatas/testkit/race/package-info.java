/** The race explorer, as a test sees it. docs/races.md explains the search. */
@NullMarked
package poolkatas.testkit.race;

import org.jspecify.annotations.NullMarked;
