/** Stress tests of the parts of {@code ThreadPool}. Actors play the workers, so a sample starts no thread. */
@NullMarked
package poolkatas.stress.pool;

import org.jspecify.annotations.NullMarked;
