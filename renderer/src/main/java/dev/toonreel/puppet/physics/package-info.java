/** The character controller and its solids, in any one unit of length, with y up. */
@NullMarked
package dev.toonreel.puppet.physics;

import org.jspecify.annotations.NullMarked;
