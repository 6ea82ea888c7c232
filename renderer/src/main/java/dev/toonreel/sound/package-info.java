/** Voices, mouth shapes, and the one mix of speech, sounds and music. */
@NullMarked
package dev.toonreel.sound;

import org.jspecify.annotations.NullMarked;
