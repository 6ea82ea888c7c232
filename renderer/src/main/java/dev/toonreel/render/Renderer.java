package dev.toonreel.render;

import dev.toonreel.RenderOptions;
import dev.toonreel.RenderResult;
import dev.toonreel.media.Format;
import dev.toonreel.media.FrameWriter;
import dev.toonreel.media.Natives;
import dev.toonreel.media.PartFile;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes reels to files. Outputs appear together once all are complete; after a failure, or a
 * {@link CancellationException}, older files are as they were.
 */
public final class Renderer {
  private Renderer() {}

  /** Starts loading FFmpeg in the background if these outputs will need it. Optional. */
  public static void warmUp(List<Path> files, RenderOptions options) {
    Optional<Format> piped = options.pipe().map(pipe -> Format.named(pipe.format()));
    if (Stream.concat(piped.stream(), files.stream().flatMap(file -> Format.of(file).stream()))
        .anyMatch(Format::isVideo)) {
      Natives.warm();
    }
  }

  /** Paints each frame once and writes it to every output, in the format that its ending names. */
  public static RenderResult render(Reel reel, List<Path> files, RenderOptions options)
      throws IOException {
    Outputs.check(files, Set.of());
    if (reel.frames() < 1) {
      throw InputException.of("out-of-range", Location.CALL, "there are no frames to render");
    }
    try (Delivery delivery = new Delivery()) {
      List<Output> outputs = Output.all(files, reel, options, delivery);
      Diagnostics found = new Diagnostics();
      outputs.forEach(output -> output.warn(found));
      if ((options.loops() > 0 || options.matte().isPresent())
          && outputs.stream().noneMatch(output -> output.format() == Format.GIF)) {
        found.warning(
            "no-gif", Location.CALL, "loops and a matte are for a GIF, and no output is one");
      }
      return new RenderResult(
          deliver(delivery, outputs, () -> write(reel, outputs, options, delivery)),
          reel.frames(),
          reel.seconds(),
          found.list());
    }
  }

  /**
   * Joins parts, in the order given, into the video that the whole reel would give. Its pictures
   * are copied, not painted or encoded; its sound is encoded once. Tags are the caller's to check.
   *
   * @throws InputException if the parts differ in kind, or do not add up to the reel
   */
  public static RenderResult join(
      List<PartFile> parts, Reel reel, List<Path> files, RenderOptions options) throws IOException {
    Outputs.check(files, parts.stream().map(PartFile::file).collect(Collectors.toSet()));
    IntConsumer progress =
        done -> {
          Workers.throwIfCancelled(options.cancelled());
          options.progress().update(done, reel.frames());
        };
    try (Delivery delivery = new Delivery()) {
      List<Output> outputs = Output.all(files, reel, options, delivery);
      Workers.Job copy =
          () -> {
            for (Output output : outputs) {
              output.join(parts, progress);
            }
          };
      return new RenderResult(
          deliver(delivery, outputs, copy), reel.frames(), reel.seconds(), List.of());
    }
  }

  /** An output that is made from shots takes a pass of its own; all the others share one. */
  private static void write(
      Reel reel, List<Output> outputs, RenderOptions options, Delivery delivery)
      throws IOException {
    List<Output> cached = outputs.stream().filter(Output::isCached).toList();
    List<Output> others = outputs.stream().filter(output -> !output.isCached()).toList();
    int passes =
        cached.size() + (others.stream().anyMatch(output -> output.format().hasPictures()) ? 1 : 0);
    for (int pass = 0; pass < cached.size(); pass++) {
      ShotCache.write(reel, cached.get(pass), inPass(pass, passes, options), delivery.scratch());
    }
    paint(reel, others, inPass(cached.size(), passes, options));
  }

  private static RenderOptions inPass(int pass, int passes, RenderOptions options) {
    return options.withProgress(
        (done, frames) ->
            options.progress().update((int) (((long) pass * frames + done) / passes), frames));
  }

  private static void paint(Reel reel, List<Output> outputs, RenderOptions options)
      throws IOException {
    List<FrameWriter> writers = new ArrayList<>();
    try {
      for (Output output : outputs) {
        output.open(options).ifPresent(writers::add);
      }
      if (!writers.isEmpty()) {
        Pipeline.run(reel, writers, options);
      }
    } finally {
      writers.forEach(FrameWriter::close);
    }
  }

  private static List<RenderResult.Output> deliver(
      Delivery delivery, List<Output> outputs, Workers.Job writing) throws IOException {
    try {
      writing.run();
      List<RenderResult.Output> written = new ArrayList<>();
      for (Output output : outputs) {
        written.add(output.finish());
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
