/** Stress tests of what a pool needs in production. */
@NullMarked
package poolkatas.stress.ops;

import org.jspecify.annotations.NullMarked;
