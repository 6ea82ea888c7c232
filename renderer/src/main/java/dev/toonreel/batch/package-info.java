/**
 * Renders many clips in one process, from scenes and rows of data, and skips those that are up to
 * date.
 */
@NullMarked
package dev.toonreel.batch;

import org.jspecify.annotations.NullMarked;
