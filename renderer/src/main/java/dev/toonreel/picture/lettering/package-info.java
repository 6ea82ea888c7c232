/** Chooses fonts, breaks lines, and finds room for bubbles, captions and titles. */
@NullMarked
package dev.toonreel.picture.lettering;

import org.jspecify.annotations.NullMarked;
