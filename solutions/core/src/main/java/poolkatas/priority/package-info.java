/** Priorities that survive {@code submit}. */
@NullMarked
package poolkatas.priority;

import org.jspecify.annotations.NullMarked;
