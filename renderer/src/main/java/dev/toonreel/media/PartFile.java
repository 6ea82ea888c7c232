package dev.toonreel.media;

import dev.toonreel.source.Size;
import java.nio.file.Path;

/**
 * A video without sound that holds one stretch of a film.
 *
 * @param tag what the renderer was told to mark it with
 * @param frames counted in the file, so a copy that was cut short has too few
 * @param headers the codec's settings, which parts must share to be joined
 */
public record PartFile(
    Path file, String tag, int frames, Format format, Size size, String headers) {}
