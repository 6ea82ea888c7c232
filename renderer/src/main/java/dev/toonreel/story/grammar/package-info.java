/** Splits English directions into clauses of who, verb, things and manner. */
@NullMarked
package dev.toonreel.story.grammar;

import org.jspecify.annotations.NullMarked;
