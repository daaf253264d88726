/** Fork and join: a pool in which each worker keeps its own tasks, and one that has none takes from another. */
@NullMarked
package poolkatas.stealing;

import org.jspecify.annotations.NullMarked;
