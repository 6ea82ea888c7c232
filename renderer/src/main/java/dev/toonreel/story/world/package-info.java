/** Who and what is on the stage at the start, and the readers of values that name them. */
@NullMarked
package dev.toonreel.story.world;

import org.jspecify.annotations.NullMarked;
