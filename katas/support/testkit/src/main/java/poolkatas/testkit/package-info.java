/**
 * What the katas' tests are made of. Start with {@link poolkatas.testkit.KataTest}.
 *
 * <p>A test waits for conditions, never for a time. It needs no time-outs of its own: the
 * {@link poolkatas.testkit.Stage} it runs on notices when nothing moves any more, and says where each thread stands.
 */
@NullMarked
package poolkatas.testkit;

import org.jspecify.annotations.NullMarked;
