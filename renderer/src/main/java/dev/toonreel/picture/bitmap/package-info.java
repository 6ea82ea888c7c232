/** Reads photos and other bitmap files. */
@NullMarked
package dev.toonreel.picture.bitmap;

import org.jspecify.annotations.NullMarked;
