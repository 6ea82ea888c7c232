/** Reads SVG, PNG and JPEG files into immutable drawings that any thread may paint at any size. */
@NullMarked
package dev.toonreel.art;

import org.jspecify.annotations.NullMarked;
