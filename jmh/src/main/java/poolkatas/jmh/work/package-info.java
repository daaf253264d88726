/** What a task does: computing, waiting on a socket, or the user's own code. */
@NullMarked
package poolkatas.jmh.work;

import org.jspecify.annotations.NullMarked;
