/** Everyday nouns and emoji, as props and as actors. */
@NullMarked
package dev.toonreel.library.thing;

import org.jspecify.annotations.NullMarked;
