/** Turns a frame into pixels, as a pure function. */
@NullMarked
package dev.toonreel.paint;

import org.jspecify.annotations.NullMarked;
