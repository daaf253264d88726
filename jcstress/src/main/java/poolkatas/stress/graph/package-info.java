/** Stress tests of a run of a task graph. Actors play the executor. */
@NullMarked
package poolkatas.stress.graph;

import org.jspecify.annotations.NullMarked;
