/**
 * What the commands do. This package loads and renders for all of them; each one below it is a
 * tool.
 */
@NullMarked
package dev.toonreel.tools;

import org.jspecify.annotations.NullMarked;
