/** The sizing advisor: profile a task, predict, search by measurement, recommend. */
@NullMarked
package poolkatas.jmh.advisor;

import org.jspecify.annotations.NullMarked;
