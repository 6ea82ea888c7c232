/** Immutable drawings, which any thread may paint at any size, and the colours in them. */
@NullMarked
package dev.toonreel.picture.drawing;

import org.jspecify.annotations.NullMarked;
