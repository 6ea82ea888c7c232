/** What changes over time: tracks and easing. */
@NullMarked
package dev.toonreel.time;

import org.jspecify.annotations.NullMarked;
