/**
 * A pool whose rejected work goes to a database and comes back. {@link poolkatas.overflow.OverflowPool} decides where a
 * job waits, and {@link poolkatas.overflow.JdbcJobStore} keeps the ones that wait in a table.
 */
@NullMarked
package poolkatas.overflow;

import org.jspecify.annotations.NullMarked;
