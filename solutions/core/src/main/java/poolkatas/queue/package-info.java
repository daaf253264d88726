/**
 * Four blocking queues, each the twin of one in {@link java.util.concurrent}. Which one a pool is given decides when it
 * grows, when it rejects, and what runs next.
 */
@NullMarked
package poolkatas.queue;

import org.jspecify.annotations.NullMarked;
