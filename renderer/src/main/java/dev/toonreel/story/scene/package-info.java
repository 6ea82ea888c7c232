/** The checked, resolved scene, and its reader. */
@NullMarked
package dev.toonreel.story.scene;

import org.jspecify.annotations.NullMarked;
