package dev.toonreel.render;

import dev.toonreel.RenderOptions;
import dev.toonreel.media.Destination;
import dev.toonreel.media.Format;
import dev.toonreel.media.FrameWriter;
import dev.toonreel.media.Pictures;
import dev.toonreel.media.VideoWriter;
import dev.toonreel.source.Digest;
import dev.toonreel.source.DiskCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a video from shots that are encoded each on its own, and kept. A shot is named by all that
 * its frames show and by the encoder's settings, never by its time or its script, so what is found
 * under a name is what would be made. Another thread joins the shots and the sound meanwhile.
 */
final class ShotCache {
  private static final String KIND = "shots";

  /**
   * x264 would start afresh after so many frames in any case, so a longer shot is cut for nothing.
   */
  private static final int LONGEST = 250;

  /** A shorter shot goes with the next, as starting an encoder takes several frames' time. */
  private static final int SHORTEST = 12;

  /** More would only wait for one another, as they share a director and lettering. */
  private static final int MOST_NAMING = 4;

  private record Piece(int first, int end, Digest frames, CompletableFuture<?> described) {}

  private final Reel reel;
  private final Format format;
  private final RenderOptions options;
  private final Pictures pictures;

  /** Ends with an empty one. */
  private final BlockingQueue<Optional<Path>> ready = new LinkedBlockingQueue<>();

  private ShotCache(Reel reel, Format format, RenderOptions options) {
    this.reel = reel;
    this.format = format;
    this.options = options;
    pictures = reel.pictures(options.quality());
  }

  /** Writes an output, with numbered files to hold the shots on their way. */
  static void write(
      Reel reel, Output output, RenderOptions options, IntFunction<Destination> scratch)
      throws IOException {
    ShotCache cache = new ShotCache(reel, output.format(), options);
    try (Workers workers = new Workers(options.cancelled())) {
      CompletableFuture<?> joined =
          workers.after(
              Workers.NOW,
              workers.team("join", 1),
              () -> output.join(cache::next, done -> stopIfInterrupted()));
      ExecutorService naming = workers.team("name", Math.min(options.threads(), MOST_NAMING));
      List<Piece> pieces = new ArrayList<>();
      int first = reel.firstFrame();
      for (int end : ends(first, reel.footage().cuts(first, reel.endFrame()), reel.endFrame())) {
        int start = first;
        Digest frames = new Digest();
        pieces.add(
            new Piece(
                start,
                end,
                frames,
                workers.after(Workers.NOW, naming, () -> cache.describe(start, end, frames))));
        first = end;
      }
      for (Piece piece : pieces) {
        workers.await(piece.described());
        cache.supply(piece.first(), piece.end(), piece.frames(), scratch.apply(piece.first()));
      }
      cache.ready.add(Optional.empty());
      workers.await(joined);
    }
  }

  /**
   * Returns the frame at which each piece ends. Counting from a cut, an edit before it moves none.
   */
  static List<Integer> ends(int firstFrame, List<Integer> cuts, int endFrame) {
    List<Integer> ends = new ArrayList<>();
    int start = firstFrame;
    for (int cut : Stream.concat(cuts.stream(), Stream.of(endFrame)).toList()) {
      while (cut - start >= LONGEST + SHORTEST) {
        start += LONGEST;
        ends.add(start);
      }
      if (cut - start >= SHORTEST || (cut == endFrame && cut > start)) {
        start = cut;
        ends.add(cut);
      }
    }
    return ends;
  }

  private void describe(int first, int end, Digest frames) {
    IntFunction<Cel> pass = reel.footage().play();
    for (int frame = first; frame < end; frame++) {
      stopIfInterrupted();
      pass.apply(frame).describe(frames);
    }
  }

  /** The caller's own test is asked on its own thread alone; the others are interrupted. */
  private static void stopIfInterrupted() {
    Workers.throwIfCancelled(() -> false);
  }

  private void supply(int first, int end, Digest frames, Destination file) throws IOException {
    List<String> key =
        List.of(Release.build(), VideoWriter.settings(format, pictures), frames.hex());
    DiskCache cache = reel.footage().cache();
    byte[] kept = cache.find(KIND, key).orElse(null);
    if (kept == null) {
      encode(first, end, file);
      cache.keep(KIND, key, Files.readAllBytes(file.file()));
    } else {
      try {
        Files.write(file.file(), kept);
      } catch (IOException e) {
        throw file.explain(e);
      }
      report(end);
    }
    ready.add(Optional.of(file.file()));
  }

  private void encode(int first, int end, Destination file) throws IOException {
    Reel shot =
        new Reel(reel.footage(), first, end, pictures.rate().timeOf(end - first), null, List.of());
    try (FrameWriter writer = VideoWriter.open(format, file, pictures, null, "shot")) {
      Pipeline.run(
          shot, List.of(writer), options.withProgress((done, frames) -> report(first + done)));
    }
  }

  private void report(int frame) {
    options.progress().update(frame - reel.firstFrame(), reel.frames());
  }

  private @Nullable Path next() {
    try {
      return ready.take().orElse(null);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("cancelled");
    }
  }
}
