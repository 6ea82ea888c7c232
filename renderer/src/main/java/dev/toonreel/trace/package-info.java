/** A performance as numbers: one line of JSON a frame. */
@NullMarked
package dev.toonreel.trace;

import org.jspecify.annotations.NullMarked;
