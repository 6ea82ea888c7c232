/** What one picture shows, as a plain value. */
@NullMarked
package dev.toonreel.stage.frame;

import org.jspecify.annotations.NullMarked;
