/** Places and solids, as layers. */
@NullMarked
package dev.toonreel.stage.scenery;

import org.jspecify.annotations.NullMarked;
