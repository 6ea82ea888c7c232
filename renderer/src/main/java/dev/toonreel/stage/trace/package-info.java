/** A performance as numbers: one line of JSON a frame. */
@NullMarked
package dev.toonreel.stage.trace;

import org.jspecify.annotations.NullMarked;
