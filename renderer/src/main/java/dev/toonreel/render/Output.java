package dev.toonreel.render;

import dev.toonreel.media.Destination;
import dev.toonreel.media.Format;
import dev.toonreel.media.FrameWriter;
import dev.toonreel.media.GifWriter;
import dev.toonreel.media.Pictures;
import dev.toonreel.media.PngWriter;
import dev.toonreel.media.Sound;
import dev.toonreel.media.VideoWriter;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One output of a render, with its place reserved in a delivery. */
final class Output {
  private final Path file;
  private final Format format;
  private final Reel reel;

  /** By frame, counted from the reel's start; the same for all frames unless it is a sequence. */
  private final IntFunction<Destination> destinations;

  Output(Path file, Reel reel, Delivery delivery) throws IOException {
    this.file = file;
    this.format = Format.of(file).orElseThrow();
    this.reel = reel;
    if (format == Format.PNG) {
      IntFunction<Destination> files =
          delivery.reserve(Sequence.of(file).orElseThrow(), reel.firstFrame(), reel.endFrame());
      destinations = frame -> files.apply(reel.firstFrame() + frame);
    } else {
      Destination only = delivery.reserve(file);
      destinations = frame -> only;
    }
  }

  Destination destination() {
    return destinations.apply(0);
  }

  @Nullable Sound sound() {
    return reel.sound() == null ? null : new Sound(reel.sound().get(), reel.firstFrame());
  }

  /** Starts the file. Subtitles need no frames, so they are written at once and give no writer. */
  Optional<FrameWriter> open(RenderSettings settings) throws IOException {
    Footage footage = reel.footage();
    Pictures pictures =
        new Pictures(footage.size(), footage.rate(), footage.transparent(), settings.quality());
    return switch (format) {
      case MP4, WEBM, MOV ->
          Optional.of(VideoWriter.open(format, destination(), pictures, sound(), reel.tag()));
      case GIF ->
          Optional.of(
              new GifWriter(
                  destination(), pictures, reel.frames(), reel.seconds(), sampler(settings)));
      case PNG -> Optional.of(new PngWriter(destinations, settings.quality()));
      case SRT, VTT -> {
        writeSubtitles();
        yield Optional.empty();
      }
    };
  }

  private IntFunction<BufferedImage> sampler(RenderSettings settings) {
    IntFunction<Cel> pass = reel.footage().play();
    BufferedImage image = Stills.canvas(reel.footage());
    return frame -> {
      Workers.throwIfCancelled(settings.cancelled());
      pass.apply(reel.firstFrame() + frame).paint(image);
      return image;
    };
  }

  private void writeSubtitles() throws IOException {
    try {
      Files.write(
          destination().file(), SubtitleFile.text(format, reel).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw destination().explain(e);
    }
  }

  /** Warns of whatever will differ from what was asked for. */
  void warn(Diagnostics diagnostics) {
    Size size = reel.footage().size();
    if (!format.stored(size).equals(size)) {
      diagnostics.warning(
          "odd-size",
          Location.CALL,
          file + " is " + format.stored(size) + ", not " + size + ": MP4 cannot hold an odd side",
          "choose an even width and height");
    }
    if (format == Format.MP4 && reel.footage().transparent()) {
      diagnostics.warning(
          "no-alpha",
          Location.CALL,
          file + " has a white background: MP4 cannot be transparent",
          "write .webm, .mov, .gif or PNG frames");
    }
    if (format.isSubtitles() && reel.subtitles().isEmpty()) {
      diagnostics.warning(
          "no-subtitles", Location.CALL, file + " has no subtitles: nothing is said or captioned");
    }
    Sequence.of(file).ifPresent(sequence -> warnOfOtherFrames(sequence, diagnostics));
  }

  /** They are not deleted, because they may be another stretch of the same film. */
  private void warnOfOtherFrames(Sequence sequence, Diagnostics diagnostics) {
    int[] others =
        Workspace.list(file.toAbsolutePath().resolveSibling(""), name -> true).stream()
            .flatMapToInt(each -> sequence.frameOf(each).stream())
            .filter(frame -> frame < reel.firstFrame() || frame >= reel.endFrame())
            .sorted()
            .toArray();
    if (others.length > 0) {
      String first = sequence.name(others[0]);
      String which =
          others.length == 1
              ? "a frame from an earlier render, " + first
              : others.length
                  + " frames from an earlier render, from "
                  + first
                  + " to "
                  + sequence.name(others[others.length - 1]);
      diagnostics.warning(
          "stale-frames",
          Location.CALL,
          file + " also matches " + which,
          "delete what is not part of this film, or render into an empty folder");
    }
  }

  /** Describes the finished output, before it is committed. */
  Written describe() throws IOException {
    long bytes = 0;
    for (int frame = 0; frame < (format == Format.PNG ? reel.frames() : 1); frame++) {
      bytes += Files.size(destinations.apply(frame).file());
    }
    if (format.isSubtitles()) {
      return new Written(file, format.ending(), 0, 0, 0, bytes);
    }
    Size size = format.stored(reel.footage().size());
    int frames =
        format == Format.GIF
            ? GifWriter.framesKept(reel.footage().rate(), reel.frames(), reel.seconds())
            : reel.frames();
    return new Written(file, format.ending(), size.width(), size.height(), frames, bytes);
  }
}
