/** What English words mean. */
@NullMarked
package dev.toonreel.library.lexicon;

import org.jspecify.annotations.NullMarked;
