/** The command line: one class for each command, with no logic of its own. */
@NullMarked
package dev.toonreel.cli;

import org.jspecify.annotations.NullMarked;
