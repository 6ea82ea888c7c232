package dev.toonreel.audio.mix;

import java.util.List;
import java.util.stream.Stream;

/** Some of a film's sound, in any order. */
public record Stem(List<Cue> cues, List<MusicCue> music) {
  public static final Stem EMPTY = new Stem(List.of(), List.of());

  public Stem {
    cues = List.copyOf(cues);
    music = List.copyOf(music);
  }

  Stem with(Stem other) {
    return new Stem(
        Stream.concat(cues.stream(), other.cues.stream()).toList(),
        Stream.concat(music.stream(), other.music.stream()).toList());
  }
}
