/** What the library holds: its listing, what each move moves, and a static site of it all. */
@NullMarked
package dev.toonreel.catalog;

import org.jspecify.annotations.NullMarked;
