package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.lips.Articulation;
import dev.toonreel.audio.lips.Emphasis;
import dev.toonreel.audio.lips.Lips;
import dev.toonreel.audio.lips.RhubarbCues;
import dev.toonreel.audio.lips.TimedSyllable;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One spoken line: its sound, mouth shapes and stress. Thread-safe; times count from its start. */
public final class Utterance {
  private record Acting(Lips lips, Emphasis emphasis) {}

  private final double duration;
  private final @Nullable Clip clip;
  private final Supplier<List<TimedSyllable>> beats;
  private final @Nullable Lips cues;

  /** Worked out when first asked for, and let go under pressure: a film has many lines. */
  private volatile @Nullable SoftReference<Acting> acting;

  public Utterance(
      double duration,
      @Nullable Clip clip,
      Supplier<List<TimedSyllable>> beats,
      @Nullable Lips cues) {
    this.duration = duration;
    this.clip = clip;
    this.beats = beats;
    this.cues = cues;
  }

  /** Returns this line with its mouth shapes from a Rhubarb Lip Sync file, TSV or JSON. */
  public Utterance withCues(Path file, Location namedAt, Inputs inputs) {
    Lips read = RhubarbCues.read(inputs.text(file, namedAt));
    if (read.lastChange() > duration + 0.5) {
      inputs
          .diagnostics()
          .warning(
              "long-cues",
              namedAt,
              "these cues run to "
                  + Numbers.text(read.lastChange())
                  + " s, but the line lasts "
                  + Numbers.text(duration)
                  + " s",
              "check that they were made from this line's audio");
    }
    return new Utterance(duration, clip, beats, read);
  }

  public double duration() {
    return duration;
  }

  /** Returns the sound, which the voice {@code none} lacks. */
  public Optional<Clip> clip() {
    return Optional.ofNullable(clip);
  }

  /** Returns the mouth's shape; it is X in pauses and outside the line. */
  public Mouth mouthAt(double t) {
    return t < 0 || t >= duration ? Mouth.X : acting().lips().at(t);
  }

  /** Returns a smooth curve from 0 to 1 that swells on stressed words, and is 0 at both ends. */
  public double emphasis(double t) {
    return t <= 0 || t >= duration ? 0 : acting().emphasis().at(t);
  }

  private Acting acting() {
    SoftReference<Acting> kept = acting;
    Acting known = kept == null ? null : kept.get();
    if (known == null) {
      List<TimedSyllable> timed = beats.get();
      known =
          new Acting(
              cues != null ? cues : Articulation.of(timed, duration),
              new Emphasis(timed, duration));
      acting = new SoftReference<>(known);
    }
    return known;
  }
}
