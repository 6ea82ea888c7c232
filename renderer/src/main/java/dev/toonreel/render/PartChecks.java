package dev.toonreel.render;

import dev.toonreel.media.Format;
import dev.toonreel.media.PartFile;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.nio.file.Path;
import java.util.List;

/** Refuses parts whose packets would not make the reel's video. */
final class PartChecks {
  private PartChecks() {}

  static void check(List<PartFile> parts, Reel reel, Path output, Format format) {
    Size size = format.stored(reel.footage().size());
    for (PartFile part : parts) {
      if (part.format() != format) {
        throw refusal(
            part.file() + " cannot be joined into " + output + ": joining keeps the format",
            "end the output in ." + part.format().ending());
      }
      if (!part.size().equals(size)) {
        throw refusal(
            part.file() + " is " + part.size() + ", but the film is " + size,
            "give the same --size to render and join");
      }
      if (!part.headers().equals(parts.get(0).headers())) {
        throw refusal(
            part.file() + " was encoded differently from " + parts.get(0).file(),
            "render all parts with the same --quality and --fps");
      }
    }
    long frames = parts.stream().mapToLong(PartFile::frames).sum();
    if (parts.isEmpty() || frames != reel.frames()) {
      throw refusal(
          "the parts hold " + frames + " frames, but the film has " + reel.frames(),
          "name each part once, and check that it was copied whole");
    }
  }

  private static InputException refusal(String message, String fix) {
    return InputException.of("bad-part", Location.CALL, message, fix);
  }
}
