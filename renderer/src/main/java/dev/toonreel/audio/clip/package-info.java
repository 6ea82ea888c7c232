/** Sounds of known length, which are decoded or synthesised when they are played. */
@NullMarked
package dev.toonreel.audio.clip;

import org.jspecify.annotations.NullMarked;
