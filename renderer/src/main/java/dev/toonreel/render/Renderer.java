package dev.toonreel.render;

import dev.toonreel.media.Format;
import dev.toonreel.media.FrameWriter;
import dev.toonreel.media.Natives;
import dev.toonreel.media.PartFile;
import dev.toonreel.media.Parts;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/**
 * Writes reels to files. Outputs appear together once all are complete; after a failure, or a
 * {@link CancellationException}, older files are as they were.
 */
public final class Renderer {
  private Renderer() {}

  /** Starts loading FFmpeg in the background if these outputs will need it. Optional. */
  public static void warmUp(List<Path> outputs) {
    if (Outputs.needNatives(outputs)) {
      Natives.warm();
    }
  }

  /** Paints each frame once and writes it to every output, in the format that its ending names. */
  public static List<Written> render(
      Reel reel, List<Path> files, RenderSettings settings, Diagnostics diagnostics)
      throws IOException {
    Outputs.check(files, Set.of());
    check(reel, files, settings);
    try (Delivery delivery = new Delivery()) {
      List<Output> outputs = new ArrayList<>();
      for (Path file : files) {
        outputs.add(new Output(file, reel, delivery));
      }
      outputs.forEach(output -> output.warn(diagnostics));
      return deliver(delivery, outputs, () -> write(reel, outputs, settings));
    }
  }

  /**
   * Joins parts, in the order given, into the video that the whole reel would give. Its pictures
   * are copied, not painted or encoded; its sound is encoded once. Tags are the caller's to check.
   *
   * @throws InputException if the parts differ in kind, or do not add up to the reel
   */
  public static Written join(List<PartFile> parts, Reel reel, Path file, RenderSettings settings)
      throws IOException {
    Outputs.check(List.of(file), parts.stream().map(PartFile::file).collect(Collectors.toSet()));
    PartChecks.check(parts, reel, file);
    IntConsumer progress =
        done -> {
          Workers.throwIfCancelled(settings.cancelled());
          settings.framesDone().accept(done);
        };
    try (Delivery delivery = new Delivery()) {
      Output output = new Output(file, reel, delivery);
      FrameRate rate = reel.footage().rate();
      Workers.Job copy =
          () -> Parts.join(parts, output.destination(), rate, output.sound(), progress);
      return deliver(delivery, List.of(output), copy).get(0);
    }
  }

  private static void check(Reel reel, List<Path> files, RenderSettings settings) {
    if (settings.threads() < 1) {
      throw InputException.of("out-of-range", Location.CALL, "threads must be at least 1");
    }
    if (reel.frames() < 1) {
      throw InputException.of("out-of-range", Location.CALL, "there are no frames to render");
    }
    for (Path file : files) {
      if (reel.tag() != null && !Format.of(file).orElseThrow().isVideo()) {
        throw InputException.of(
            "bad-output", Location.CALL, file + " cannot be a part", "write .mp4, .webm or .mov");
      }
    }
  }

  private static void write(Reel reel, List<Output> outputs, RenderSettings settings)
      throws IOException {
    List<FrameWriter> writers = new ArrayList<>();
    try {
      for (Output output : outputs) {
        output.open(settings).ifPresent(writers::add);
      }
      if (!writers.isEmpty()) {
        Pipeline.run(reel, writers, settings);
      }
    } finally {
      writers.forEach(FrameWriter::close);
    }
  }

  private static List<Written> deliver(Delivery delivery, List<Output> outputs, Workers.Job writing)
      throws IOException {
    try {
      writing.run();
      List<Written> written = new ArrayList<>();
      for (Output output : outputs) {
        written.add(output.describe());
      }
      delivery.commit();
      return List.copyOf(written);
    } catch (IOException e) {
      // A signal takes the files from under the writers; that is no fault of the disk.
      delivery.throwIfAbandoned();
      throw e;
    }
  }
}
