/**
 * Files as text and trees that know their lines and columns, the faults found in them, and limits.
 */
@NullMarked
package dev.toonreel.source;

import org.jspecify.annotations.NullMarked;
