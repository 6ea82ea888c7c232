/** Argb and samples to files, and audio files to samples, through FFmpeg. */
@NullMarked
package dev.toonreel.media;

import org.jspecify.annotations.NullMarked;
