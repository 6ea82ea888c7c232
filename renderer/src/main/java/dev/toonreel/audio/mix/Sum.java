package dev.toonreel.audio.mix;

import dev.toonreel.media.AudioSource;
import dev.toonreel.time.Spans;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A stem on the sample clock, added up with no regard for clipping. Immutable. */
final class Sum {
  private final Spans<PlacedCue> cues;
  private final Spans<PlacedMusic> music;
  private final Ducking ducking;

  Sum(Stem stem, long frames) {
    this.cues =
        new Spans<>(
            stem.cues().stream()
                .map(cue -> PlacedCue.of(cue, frames))
                .filter(cue -> cue.end() > Math.max(0, cue.start()) && cue.cue().volume() > 0)
                .toList(),
            PlacedCue::start,
            PlacedCue::end);
    this.music =
        new Spans<>(
            stem.music().stream()
                .map(cue -> PlacedMusic.of(cue, frames))
                .filter(cue -> cue.end() > cue.start() && cue.music().volume() > 0)
                .toList(),
            PlacedMusic::start,
            PlacedMusic::end);
    this.ducking = new Ducking(cues.all());
  }

  boolean silent() {
    return cues.all().isEmpty() && music.all().isEmpty();
  }

  /** Returns a player for one thread. */
  AudioSource open() {
    ClipCache clips = new ClipCache();
    Map<PlacedMusic, MusicTrack> tracks = new HashMap<>();
    return (first, sum) -> {
      Arrays.fill(sum, 0);
      float[] scratch = new float[sum.length];
      long end = first + sum.length / 2;
      for (PlacedMusic placed : music.during((double) first, (double) end)) {
        tracks
            .computeIfAbsent(placed, each -> new MusicTrack(each, ducking, clips))
            .addTo(sum, first, scratch);
      }
      cues.during((double) first, (double) end)
          .forEach(cue -> cue.addTo(sum, first, clips, scratch));
    };
  }
}
