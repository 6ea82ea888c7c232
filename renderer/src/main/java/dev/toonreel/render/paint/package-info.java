/** Turns a frame into pixels, as a pure function. */
@NullMarked
package dev.toonreel.render.paint;

import org.jspecify.annotations.NullMarked;
