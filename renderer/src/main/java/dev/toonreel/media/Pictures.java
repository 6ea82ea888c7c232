package dev.toonreel.media;

import dev.toonreel.Quality;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;

/**
 * What a writer is given, and how well to keep it.
 *
 * @param transparent whether images are {@code TYPE_INT_ARGB_PRE} rather than {@code TYPE_INT_RGB}
 */
public record Pictures(Size size, FrameRate rate, boolean transparent, Quality quality) {}
