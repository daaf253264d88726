/** What a pool needs around it in production: names, figures, context, and ways of use that cannot starve it. */
@NullMarked
package poolkatas.ops;

import org.jspecify.annotations.NullMarked;
