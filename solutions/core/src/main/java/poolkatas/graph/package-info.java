/** Tasks that need the results of other tasks, run on any executor without making a worker wait. */
@NullMarked
package poolkatas.graph;

import org.jspecify.annotations.NullMarked;
