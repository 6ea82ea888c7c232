/** Where the camera looks, and at which place. */
@NullMarked
package dev.toonreel.stage.camera;

import org.jspecify.annotations.NullMarked;
