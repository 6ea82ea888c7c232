/** The checked, resolved scene, and its reader. */
@NullMarked
package dev.toonreel.scene;

import org.jspecify.annotations.NullMarked;
