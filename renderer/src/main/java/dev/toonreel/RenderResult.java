package dev.toonreel;

import dev.toonreel.source.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/**
 * What a render wrote.
 *
 * @param seconds the length of the rendered stretch
 * @param warnings those of writing, such as an odd size that had to grow
 */
public record RenderResult(
    List<Output> outputs, int frames, double seconds, List<Diagnostic> warnings) {
  /**
   * One output, as written. Subtitles have 0 for width, height and frames.
   *
   * @param file as the caller named it: for PNG frames the pattern, for a pipe {@code -}
   * @param format such as {@code mp4}
   * @param bytes for PNG frames, of all the files
   */
  public record Output(Path file, String format, int width, int height, int frames, long bytes) {}
}
