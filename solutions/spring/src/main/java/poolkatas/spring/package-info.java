/** A small Spring application that sends mail and builds reports in the background, each on a pool of its own. */
@NullMarked
package poolkatas.spring;

import org.jspecify.annotations.NullMarked;
