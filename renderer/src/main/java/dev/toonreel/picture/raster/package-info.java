/** Fills a drawing's shapes into pixels. */
@NullMarked
package dev.toonreel.picture.raster;

import org.jspecify.annotations.NullMarked;
