/** Turns a plain script into a scene's tree, whose locations point into the script. */
@NullMarked
package dev.toonreel.story.casting;

import org.jspecify.annotations.NullMarked;
