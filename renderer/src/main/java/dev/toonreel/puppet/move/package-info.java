/** The move language: its syntax tree, both readers, the printer, and the player. */
@NullMarked
package dev.toonreel.puppet.move;

import org.jspecify.annotations.NullMarked;
