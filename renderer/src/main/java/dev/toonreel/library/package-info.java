/** Names to moves, bodies, places and props. */
@NullMarked
package dev.toonreel.library;

import org.jspecify.annotations.NullMarked;
