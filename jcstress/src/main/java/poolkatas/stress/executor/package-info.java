/** Stress tests of the pools that are written from a blank page. Any design is allowed, so their threads are real. */
@NullMarked
package poolkatas.stress.executor;

import org.jspecify.annotations.NullMarked;
