/** How tasks reach a pool: in batches, as fast as it takes them, or on a schedule of their own. */
@NullMarked
package poolkatas.jmh.load;

import org.jspecify.annotations.NullMarked;
