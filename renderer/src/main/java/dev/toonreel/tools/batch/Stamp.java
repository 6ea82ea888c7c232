package dev.toonreel.tools.batch;

import dev.toonreel.source.Digest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Proof that an output is up to date: a hash of what it was made from and of what was written. Each
 * output has a file of its own, so shards that share a folder need no lock.
 */
final class Stamp {
  static final String FOLDER = ".toonreel";

  private final Target target;
  private final Path file;

  Stamp(Target target) {
    this.target = target;
    this.file = target.outDir().resolve(FOLDER).resolve(new Digest().add(target.entry()).hex());
  }

  /** Tells whether a batch has finished this output at some time. */
  boolean exists() {
    return Files.isRegularFile(file);
  }

  /** Tells whether the output was made from these sources, and is still as it was written. */
  boolean holds(String sources, int frames) throws IOException {
    if (!exists()) {
      return false;
    }
    String kept = Files.readString(file, StandardCharsets.ISO_8859_1);
    return kept.startsWith(sources)
        && target.files(frames).stream().allMatch(Files::isRegularFile)
        && kept.equals(text(sources, frames));
  }

  /** Removes it before a render, so that the next run redoes, and tidies, one that was killed. */
  void remove() throws IOException {
    Files.deleteIfExists(file);
  }

  /** Writes it in place: half a stamp proves nothing, and a kill leaves no temporary file. */
  void write(String sources, int frames) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(file, text(sources, frames), StandardCharsets.ISO_8859_1);
  }

  private String text(String sources, int frames) throws IOException {
    Digest written = new Digest();
    for (Path each : target.files(frames)) {
      written.add(Digest.of(each));
    }
    return sources + " " + written.hex() + "\n";
  }
}
