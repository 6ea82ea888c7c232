/** Voices, and the engines that make text into speech. */
@NullMarked
package dev.toonreel.audio.speech;

import org.jspecify.annotations.NullMarked;
