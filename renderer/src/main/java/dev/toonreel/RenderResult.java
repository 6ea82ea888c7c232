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
   * One output, as written.
   *
   * @param format such as {@code mp4}
   */
  public record Output(Path file, String format, int width, int height, int frames, long bytes) {}
}
