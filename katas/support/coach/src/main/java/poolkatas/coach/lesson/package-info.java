/** A kata as its reader knows it: by name, title and hints. */
@NullMarked
package poolkatas.coach.lesson;

import org.jspecify.annotations.NullMarked;
