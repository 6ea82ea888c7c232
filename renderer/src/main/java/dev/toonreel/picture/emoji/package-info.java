/** The colour emoji, for text and for things. */
@NullMarked
package dev.toonreel.picture.emoji;

import org.jspecify.annotations.NullMarked;
