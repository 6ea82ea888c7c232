/** Finds every fault of a file without rendering it, in its motion too. */
@NullMarked
package dev.toonreel.tools.check;

import org.jspecify.annotations.NullMarked;
