/**
 * Results of tasks. {@link poolkatas.future.TaskFuture} is a task that remembers how it ended, and
 * {@link poolkatas.future.AbstractPool} uses it to give any pool {@code submit}, {@code invokeAll} and
 * {@code invokeAny}.
 */
@NullMarked
package poolkatas.future;

import org.jspecify.annotations.NullMarked;
