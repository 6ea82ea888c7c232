/** What each director likes, as pack data. */
@NullMarked
package dev.toonreel.library.camera;

import org.jspecify.annotations.NullMarked;
