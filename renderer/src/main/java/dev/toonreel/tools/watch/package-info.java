/** Does a job again whenever a file that it read is saved. */
@NullMarked
package dev.toonreel.tools.watch;

import org.jspecify.annotations.NullMarked;
