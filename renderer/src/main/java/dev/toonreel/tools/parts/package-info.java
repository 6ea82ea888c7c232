/** Renders one film as parts, on any number of machines, and joins them. */
@NullMarked
package dev.toonreel.tools.parts;

import org.jspecify.annotations.NullMarked;
