/** Drives jcstress for {@code ./kata stress}: chooses tests and code, stops at the first verdict, and explains it. */
@NullMarked
package poolkatas.stress.run;

import org.jspecify.annotations.NullMarked;
