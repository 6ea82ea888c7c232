/** Turns a name and a description into a body, clothes and colours. */
@NullMarked
package dev.toonreel.story.looks;

import org.jspecify.annotations.NullMarked;
