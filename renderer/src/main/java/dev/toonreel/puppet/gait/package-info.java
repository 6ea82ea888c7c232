/** Fits a walk or run to a body and a speed, so that planted feet stay still on the ground. */
@NullMarked
package dev.toonreel.puppet.gait;

import org.jspecify.annotations.NullMarked;
