/** Reads text aloud: from what was typed to words, and from words to their sounds. */
@NullMarked
package dev.toonreel.audio.english;

import org.jspecify.annotations.NullMarked;
