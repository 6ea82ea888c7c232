/** Puts clips and music on one sample clock. */
@NullMarked
package dev.toonreel.audio.mix;

import org.jspecify.annotations.NullMarked;
