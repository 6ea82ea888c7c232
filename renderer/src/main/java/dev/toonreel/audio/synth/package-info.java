/** The synthesiser that plays effects, ambience and music from their recipes. */
@NullMarked
package dev.toonreel.audio.synth;

import org.jspecify.annotations.NullMarked;
