package dev.toonreel.render;

import java.nio.file.Path;

/**
 * A finished output. Subtitles have 0 for width, height and frames.
 *
 * @param file as the caller named it; for a PNG sequence, the pattern
 * @param format the ending: mp4, webm, mov, gif, png, srt or vtt
 * @param bytes for a PNG sequence, of all its files
 */
public record Written(Path file, String format, int width, int height, int frames, long bytes) {}
