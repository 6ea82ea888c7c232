package dev.toonreel.render;

import dev.toonreel.RenderOptions;
import dev.toonreel.RenderResult;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.Destination;
import dev.toonreel.media.Format;
import dev.toonreel.media.FrameWriter;
import dev.toonreel.media.GifWriter;
import dev.toonreel.media.PartFile;
import dev.toonreel.media.Parts;
import dev.toonreel.media.Pictures;
import dev.toonreel.media.PngWriter;
import dev.toonreel.media.Sound;
import dev.toonreel.media.VideoWriter;
import dev.toonreel.media.WavFile;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One output of a render, with its place reserved in a delivery. */
final class Output {
  private final Path file;
  private final Format format;
  private final Reel reel;

  /** By frame, counted from the reel's start; only PNG has more than the first. */
  private final IntFunction<Destination> destinations;

  private final @Nullable OutputStream pipe;

  private Output(
      Path file,
      Format format,
      Reel reel,
      IntFunction<Destination> destinations,
      @Nullable OutputStream pipe) {
    if (reel.tag() != null && !format.isVideo()) {
      throw InputException.of(
          "bad-output", Location.CALL, file + " cannot be a part", "write .mp4, .webm or .mov");
    }
    this.file = file;
    this.format = format;
    this.reel = reel;
    this.destinations = destinations;
    this.pipe = pipe;
  }

  /** Reserves these files, and room for what goes to the options' pipe. */
  static List<Output> all(List<Path> files, Reel reel, RenderOptions options, Delivery delivery)
      throws IOException {
    List<Output> outputs = new ArrayList<>();
    for (Path file : files) {
      outputs.add(
          new Output(
              file, Format.of(file).orElseThrow(), reel, reserve(file, reel, delivery), null));
    }
    RenderOptions.Pipe pipe = options.pipe().orElse(null);
    if (pipe != null) {
      // Through a file, because a video's index is written last and goes first.
      outputs.add(
          new Output(
              Path.of("-"), Format.named(pipe.format()), reel, delivery.scratch(), pipe.stream()));
    }
    return outputs;
  }

  private static IntFunction<Destination> reserve(Path file, Reel reel, Delivery delivery)
      throws IOException {
    Sequence sequence = Sequence.of(file).orElse(null);
    return sequence == null
        ? delivery.reserve(file, 1, frame -> Inputs.real(file))
        : delivery.reserve(
            file,
            reel.frames(),
            frame -> file.resolveSibling(sequence.name(reel.firstFrame() + frame)));
  }

  /** Copies the pictures of parts into the file. */
  void join(List<PartFile> parts, IntConsumer framesDone) throws IOException {
    PartChecks.check(parts, reel, file, format);
    Queue<Path> left = new ArrayDeque<>(parts.stream().map(PartFile::file).toList());
    join(left::poll, framesDone);
  }

  void join(Parts.Relay parts, IntConsumer framesDone) throws IOException {
    Parts.join(
        parts, format, destination(), reel.footage().rate(), sound(), reel.tag(), framesDone);
  }

  /**
   * Tells whether it is put together from shots. Those of a MOV are so large that they would soon
   * fill the cache.
   */
  boolean isCached() {
    return (format == Format.MP4 || format == Format.WEBM)
        && !reel.footage().cache().equals(DiskCache.NONE);
  }

  private Destination destination() {
    return destinations.apply(0);
  }

  private @Nullable Sound sound() {
    return reel.sound() == null ? null : new Sound(reel.sound().get(), reel.firstFrame());
  }

  /** Starts the file. What needs no frames is written at once, and gives no writer. */
  Optional<FrameWriter> open(RenderOptions options) throws IOException {
    Pictures pictures = reel.pictures(options.quality());
    return switch (format) {
      case MP4, WEBM, MOV ->
          Optional.of(VideoWriter.open(format, destination(), pictures, sound(), reel.tag()));
      case GIF ->
          Optional.of(
              new GifWriter(
                  destination(),
                  pictures,
                  options,
                  reel.frames(),
                  reel.seconds(),
                  sampler(options)));
      case PNG -> Optional.of(new PngWriter(destinations, options.quality()));
      case SRT, VTT -> {
        writeSubtitles();
        yield Optional.empty();
      }
      case WAV -> {
        writeSound(options);
        yield Optional.empty();
      }
    };
  }

  private IntFunction<BufferedImage> sampler(RenderOptions options) {
    IntFunction<Cel> pass = reel.footage().play();
    BufferedImage image = Stills.canvas(reel.footage());
    return frame -> {
      Workers.throwIfCancelled(options.cancelled());
      pass.apply(reel.firstFrame() + frame).paint(image);
      return image;
    };
  }

  private void writeSound(RenderOptions options) throws IOException {
    AudioSource source =
        reel.sound() == null ? (first, stereo) -> Arrays.fill(stereo, 0) : reel.sound().get();
    WavFile.write(
        destination(),
        source,
        reel.footage().rate().timeOf(reel.firstFrame()),
        reel.seconds(),
        () -> Workers.throwIfCancelled(options.cancelled()));
  }

  private void writeSubtitles() throws IOException {
    try {
      Files.write(
          destination().file(), SubtitleFile.text(format, reel).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw destination().explain(e);
    }
  }

  Format format() {
    return format;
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
    if (format == Format.MP4 && !H264Level.holds(size, reel.footage().rate())) {
      diagnostics.warning(
          "past-level",
          Location.CALL,
          file + " is past H.264's highest level, 6.2, so many players will refuse it",
          "keep to 8192x4352 at 120 fps or as many pixels, or write .webm or .mov");
    }
    if (format == Format.MP4 && reel.footage().transparent()) {
      diagnostics.warning(
          "no-alpha",
          Location.CALL,
          file + " has a white background: MP4 cannot be transparent",
          "write .webm, .mov, .gif or PNG frames");
    }
    if (format == Format.WAV && reel.sound() == null) {
      diagnostics.warning(
          "no-sound", Location.CALL, file + " is silent: nothing in the scene makes a sound");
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

  /** Sends the finished output down its pipe, if it has one, and describes it. */
  RenderResult.Output finish() throws IOException {
    long bytes = 0;
    for (int frame = 0; frame < (format == Format.PNG ? reel.frames() : 1); frame++) {
      Path written = destinations.apply(frame).file();
      bytes += pipe == null ? Files.size(written) : Files.copy(written, pipe);
    }
    if (!format.hasPictures()) {
      return new RenderResult.Output(file, format.ending(), 0, 0, 0, bytes);
    }
    Size size = format.stored(reel.footage().size());
    int frames =
        format == Format.GIF
            ? GifWriter.framesKept(reel.footage().rate(), reel.frames(), reel.seconds())
            : reel.frames();
    return new RenderResult.Output(
        file, format.ending(), size.width(), size.height(), frames, bytes);
  }
}
