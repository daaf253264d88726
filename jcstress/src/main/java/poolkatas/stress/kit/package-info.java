/** What the stress tests are built from. Everything here runs inside a jcstress fork. */
@NullMarked
package poolkatas.stress.kit;

import org.jspecify.annotations.NullMarked;
