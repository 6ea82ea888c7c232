/** Compares the motion of two scenes, moves or saved traces, and shows it as a clip. */
@NullMarked
package dev.toonreel.tools.diff;

import org.jspecify.annotations.NullMarked;
