/** What arithmetic predicts about a pool's size, before anything is measured. */
@NullMarked
package poolkatas.sizing;

import org.jspecify.annotations.NullMarked;
