/**
 * Renders many clips in one process, from scenes and rows of data, and skips those that are up to
 * date.
 */
@NullMarked
package dev.toonreel.tools.batch;

import org.jspecify.annotations.NullMarked;
