/** Joins the steps from a file to a reel of frames, for the public API and the tools. */
@NullMarked
package dev.toonreel.render.studio;

import org.jspecify.annotations.NullMarked;
