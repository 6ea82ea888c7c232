/** The fonts that ship with toonreel, for lettering and for text in an SVG. */
@NullMarked
package dev.toonreel.picture.font;

import org.jspecify.annotations.NullMarked;
