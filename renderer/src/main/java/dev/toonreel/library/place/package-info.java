/** Makes a place's artwork into lit layers and spots on a stage of some shape. */
@NullMarked
package dev.toonreel.library.place;

import org.jspecify.annotations.NullMarked;
