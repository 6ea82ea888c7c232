/** Voices, mouth shapes, and the one mix of speech, sounds and music. */
@NullMarked
package dev.toonreel.audio;

import org.jspecify.annotations.NullMarked;
