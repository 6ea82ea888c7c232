/** When each step of a script starts and ends. */
@NullMarked
package dev.toonreel.stage.schedule;

import org.jspecify.annotations.NullMarked;
