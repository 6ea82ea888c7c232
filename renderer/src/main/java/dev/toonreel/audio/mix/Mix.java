package dev.toonreel.audio.mix;

import dev.toonreel.media.AudioSource;
import dev.toonreel.time.Spans;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of a film's sound on one sample clock. Immutable; a sample depends only on its place. */
public final class Mix {
  private final long frames;
  private final Spans<PlacedCue> cues;
  private final @Nullable Music music;
  private final Ducking ducking;

  /** Mixes cues, in any order, and music into a film of {@code duration} seconds. */
  public Mix(List<Cue> cues, @Nullable Music music, double duration) {
    this.frames = (long) Math.ceil(duration * AudioSource.RATE - 1e-6);
    List<PlacedCue> placed =
        cues.stream()
            .map(cue -> PlacedCue.of(cue, frames))
            .filter(cue -> cue.end() > Math.max(0, cue.start()) && cue.cue().volume() > 0)
            .sorted(Comparator.comparingLong(PlacedCue::start))
            .toList();
    this.cues = new Spans<>(placed, PlacedCue::start, PlacedCue::end);
    this.ducking = new Ducking(placed);
    this.music = music != null && music.volume() > 0 && frames > 0 ? music : null;
  }

  /** Tells whether there is nothing to hear, so that a file needs no sound track. */
  public boolean silent() {
    return cues.all().isEmpty() && music == null;
  }

  /**
   * Returns a player for one thread. It reads anywhere, and is quickest going forward. A file that
   * can no longer be read gives an {@link UncheckedIOException}.
   */
  public AudioSource open() {
    ClipCache clips = new ClipCache();
    MusicTrack track = music == null ? null : new MusicTrack(music, frames, ducking, clips);
    return new Limiter(
        (first, sum) -> {
          Arrays.fill(sum, 0);
          if (track != null) {
            track.addTo(sum, first);
          }
          float[] scratch = new float[sum.length];
          long end = first + sum.length / 2;
          cues.during((double) first, (double) end)
              .forEach(cue -> cue.addTo(sum, first, clips, scratch));
        });
  }
}
