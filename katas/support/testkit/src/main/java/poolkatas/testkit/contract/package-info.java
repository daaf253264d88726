/** Tests that more than one kata inherits, because their classes make the same promises. */
@NullMarked
package poolkatas.testkit.contract;

import org.jspecify.annotations.NullMarked;
