/**
 * A Model Context Protocol server, through which an assistant checks, looks at and renders its own
 * scripts.
 */
@NullMarked
package dev.toonreel.tools.mcp;

import org.jspecify.annotations.NullMarked;
