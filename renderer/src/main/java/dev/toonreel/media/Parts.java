package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_copy;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale_q;

import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a film, and joins them without encoding the pictures again. */
public final class Parts {
  private Parts() {}

  /** Describes a part. A file that is missing, damaged or no part is an {@link InputException}. */
  public static PartFile read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw InputException.of("bad-part", Location.CALL, "cannot read " + file + ": no such file");
    }
    Natives.load();
    try (PartReader reader = new PartReader(file)) {
      int frames = 0;
      while (reader.next() != null) {
        frames++;
      }
      AVCodecParameters codec = reader.stream().codecpar();
      Size size = new Size(codec.width(), codec.height());
      return new PartFile(file, reader.tag(), frames, reader.format(), size, reader.headers());
    }
  }

  /** Hands over the files of one or more parts, each when it is ready. */
  public interface Relay {
    /** Returns null after the last. */
    @Nullable Path next() throws IOException;
  }

  /**
   * Copies the pictures of parts that match, in order, and encodes the sound beside them.
   *
   * @param tag marks the result as a part itself
   * @param framesDone told the count after each frame; it may throw to stop the work
   */
  public static void join(
      Relay parts,
      Format format,
      Destination destination,
      FrameRate rate,
      @Nullable Sound sound,
      @Nullable String tag,
      IntConsumer framesDone)
      throws IOException {
    Natives.load();
    Path part = Objects.requireNonNull(parts.next());
    AVRational frameTime = av_make_q(rate.denominator(), rate.numerator());
    try (Muxer muxer = new Muxer(format, destination)) {
      try (PartReader first = new PartReader(part)) {
        first.probe();
        muxer.addTrack(frameTime, to -> avcodec_parameters_copy(to, first.stream().codecpar()));
      }
      try (SoundTrack track = sound == null ? null : new SoundTrack(muxer, format, sound, rate)) {
        muxer.start(tag);
        int done = 0;
        for (; part != null; part = parts.next()) {
          int start = done;
          try (PartReader reader = new PartReader(part)) {
            for (AVPacket packet = reader.next(); packet != null; packet = reader.next()) {
              // Times become whole frames first, so that a part's own rounding cannot add up.
              packet.pts(
                  start + av_rescale_q(packet.pts(), reader.stream().time_base(), frameTime));
              packet.dts(done - (format == Format.MP4 ? VideoCodec.REORDERED_FRAMES : 0));
              muxer.write(0, packet);
              done++;
              if (track != null) {
                track.write(track.encodeFor(done));
              }
              framesDone.accept(done);
            }
          }
        }
        if (track != null) {
          track.finish(done);
        }
        muxer.finish();
      }
    }
  }
}
