/** Reads SVG files into drawings. */
@NullMarked
package dev.toonreel.picture.svg;

import org.jspecify.annotations.NullMarked;
