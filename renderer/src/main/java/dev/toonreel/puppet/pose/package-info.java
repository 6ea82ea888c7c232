/** A body at one instant, and the passes that change it. */
@NullMarked
package dev.toonreel.puppet.pose;

import org.jspecify.annotations.NullMarked;
