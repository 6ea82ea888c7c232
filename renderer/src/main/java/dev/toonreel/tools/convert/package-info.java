/** Turns a move from one of its forms into the other, and a plain script into a scene. */
@NullMarked
package dev.toonreel.tools.convert;

import org.jspecify.annotations.NullMarked;
