package dev.toonreel.render;

import dev.toonreel.Quality;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.Pictures;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a film. Sound and subtitles are on the film's clock, and are cut to the stretch.
 *
 * @param endFrame exclusive
 * @param seconds the length of the stretch, which may end within its last frame
 * @param sound null for no sound track; asked once for each output that holds sound
 * @param tag set on a {@linkplain #asPart part}
 */
public record Reel(
    Footage footage,
    int firstFrame,
    int endFrame,
    double seconds,
    @Nullable Supplier<AudioSource> sound,
    List<Subtitle> subtitles,
    @Nullable String tag) {

  public Reel {
    subtitles = List.copyOf(subtitles);
  }

  /** Makes a reel that is not a part. */
  public Reel(
      Footage footage,
      int firstFrame,
      int endFrame,
      double seconds,
      @Nullable Supplier<AudioSource> sound,
      List<Subtitle> subtitles) {
    this(footage, firstFrame, endFrame, seconds, sound, subtitles, null);
  }

  /** Returns this stretch as a part to be joined later: a video without sound, carrying a tag. */
  public Reel asPart(String tag) {
    return new Reel(footage, firstFrame, endFrame, seconds, null, List.of(), tag);
  }

  public int frames() {
    return endFrame - firstFrame;
  }

  Pictures pictures(Quality quality) {
    return new Pictures(footage.size(), footage.rate(), footage.transparent(), quality);
  }
}
