/** Sprite sheets for game engines, with an index in Aseprite's format. */
@NullMarked
package dev.toonreel.tools.sprites;

import org.jspecify.annotations.NullMarked;
