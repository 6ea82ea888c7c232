package dev.toonreel.media;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Imagery;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Recent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A video file's pictures. Each is decoded when it is painted; past the end, the last one stays.
 */
public final class VideoClip implements Imagery {
  public static final Set<String> ENDINGS =
      Set.of("mp4", "m4v", "mov", "webm", "mkv", "avi", "mpg", "mpeg", "ogv");

  /** Only the clips that showed last keep a decoder, so a film may have any number. */
  private static final Recent<VideoClip, VideoReader> OPEN = new Recent<>(3);

  /** Painting threads ask for frames a little out of order, and going back costs a seek. */
  private static final Recent<Still, Bitmap> DECODED = new Recent<>(6);

  private record Still(VideoClip clip, int index, int halvings) {}

  private final Path file;
  private final VideoReader.Outline outline;
  private @Nullable String hash;

  private VideoClip(Path file, VideoReader.Outline outline) {
    this.file = file;
    this.outline = outline;
  }

  /** Opens a file and decodes its first picture, to find its faults. */
  public static VideoClip open(Path file) throws IOException {
    try (VideoReader decoder = VideoReader.open(file)) {
      return new VideoClip(file, decoder.outline());
    }
  }

  @Override
  public int width() {
    return outline.width();
  }

  @Override
  public int height() {
    return outline.height();
  }

  @Override
  public boolean moves() {
    return true;
  }

  @Override
  public int frameAt(double seconds) {
    return (int) (Math.max(0, Math.min(seconds, outline.seconds())) * outline.rate() + 1e-6);
  }

  @Override
  public synchronized Bitmap frame(int index, int halvings) {
    return DECODED.get(new Still(this, index, halvings), this::decode);
  }

  private Bitmap decode(Still still) {
    try {
      VideoReader decoder = OPEN.get(this);
      if (decoder == null) {
        decoder = VideoReader.open(file);
        OPEN.put(this, decoder);
      }
      // Half a frame on, so that a time stamp that was rounded up still counts as its frame's.
      return decoder.at(
          (still.index() + 0.5) / outline.rate(),
          Math.max(1, width() >> still.halvings()),
          Math.max(1, height() >> still.halvings()));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot play " + file + ": " + e.getMessage(), e);
    }
  }

  @Override
  public synchronized void addTo(Digest digest) {
    try {
      hash = hash == null ? Digest.of(file) : hash;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot play " + file + ": " + e.getMessage(), e);
    }
    digest.add(hash);
  }
}
