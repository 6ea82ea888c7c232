/** When the sounds of a line are said, and the mouth shapes and stress that follow. */
@NullMarked
package dev.toonreel.audio.lips;

import org.jspecify.annotations.NullMarked;
