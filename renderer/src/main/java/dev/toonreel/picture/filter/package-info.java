/** SVG's filters and blend modes: steps from pixels to pixels, worked out in user space. */
@NullMarked
package dev.toonreel.picture.filter;

import org.jspecify.annotations.NullMarked;
