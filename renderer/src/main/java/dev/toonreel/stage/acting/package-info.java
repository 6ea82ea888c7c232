/** What each actor does from instant to instant, as tracks and solver passes. */
@NullMarked
package dev.toonreel.stage.acting;

import org.jspecify.annotations.NullMarked;
