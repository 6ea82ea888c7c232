/** One move on one body, outside any scene: its frames, its loop, and a clip of it. */
@NullMarked
package dev.toonreel.tools.preview;

import org.jspecify.annotations.NullMarked;
