/** Text and pictures that are fixed to the screen. */
@NullMarked
package dev.toonreel.stage.graphics;

import org.jspecify.annotations.NullMarked;
