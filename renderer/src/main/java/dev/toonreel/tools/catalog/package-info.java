/** What the library holds: its listing, what each move moves, and a static site of it all. */
@NullMarked
package dev.toonreel.tools.catalog;

import org.jspecify.annotations.NullMarked;
