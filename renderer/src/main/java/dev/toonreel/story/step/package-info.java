/** The steps of a script: the table of verbs, and for each verb a type that reads itself. */
@NullMarked
package dev.toonreel.story.step;

import org.jspecify.annotations.NullMarked;
