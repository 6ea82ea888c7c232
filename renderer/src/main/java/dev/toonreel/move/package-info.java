/** The move language: its syntax tree, both readers, the printer, and the player. */
@NullMarked
package dev.toonreel.move;

import org.jspecify.annotations.NullMarked;
