/** One actor's travel and acting: rehearsed once by a Mover, then read back from its Motion. */
@NullMarked
package dev.toonreel.puppet.motion;

import org.jspecify.annotations.NullMarked;
