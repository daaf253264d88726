/** Proves that the tests tell right answers from wrong ones. */
@NullMarked
package poolkatas.coach.audit;

import org.jspecify.annotations.NullMarked;
