/** Plays a scene into immutable frames, sound cues and subtitles. */
@NullMarked
package dev.toonreel.stage;

import org.jspecify.annotations.NullMarked;
