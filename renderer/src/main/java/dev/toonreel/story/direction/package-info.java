/** Turns a plain script into a scene's tree, whose locations point into the script. */
@NullMarked
package dev.toonreel.story.direction;

import org.jspecify.annotations.NullMarked;
