/** Turns a plain script into a scene's tree, whose locations point into the script. */
@NullMarked
package dev.toonreel.story.blocking;

import org.jspecify.annotations.NullMarked;
