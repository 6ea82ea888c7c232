/** The pipeline from footage to files, which appear whole or not at all; it knows no scenes. */
@NullMarked
package dev.toonreel.render;

import org.jspecify.annotations.NullMarked;
