/** Tables, charts and conclusions, for the terminal and as one HTML file. */
@NullMarked
package poolkatas.jmh.report;

import org.jspecify.annotations.NullMarked;
