/** The smallest thing that deserves to be called a thread pool. */
@NullMarked
package poolkatas.basics;

import org.jspecify.annotations.NullMarked;
