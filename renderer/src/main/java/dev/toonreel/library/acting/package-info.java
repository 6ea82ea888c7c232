/** The handbook of gestures, attitudes and routines. */
@NullMarked
package dev.toonreel.library.acting;

import org.jspecify.annotations.NullMarked;
