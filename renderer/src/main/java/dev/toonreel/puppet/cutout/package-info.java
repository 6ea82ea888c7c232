/** Reads a drawing as its editor exported it: which layers are parts, and where they turn. */
@NullMarked
package dev.toonreel.puppet.cutout;

import org.jspecify.annotations.NullMarked;
