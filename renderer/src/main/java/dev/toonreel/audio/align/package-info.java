/** Finds known words in a recording, sound by sound, with the English model of CMU Sphinx. */
@NullMarked
package dev.toonreel.audio.align;

import org.jspecify.annotations.NullMarked;
