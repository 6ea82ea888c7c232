package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.lips.Alignment;
import dev.toonreel.audio.lips.Lips;
import dev.toonreel.audio.lips.RhubarbCues;
import dev.toonreel.audio.lips.Rhythm;
import dev.toonreel.audio.lips.Syllables;
import dev.toonreel.audio.lips.Timing;
import dev.toonreel.audio.lips.Word;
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
  private final double duration;
  private final @Nullable Clip clip;
  private final Supplier<Timing> source;

  /** Worked out when first asked for, and let go under pressure: a film has many lines. */
  private volatile @Nullable SoftReference<Timing> kept;

  Utterance(double duration, @Nullable Clip clip, Supplier<Timing> source) {
    this.duration = duration;
    this.clip = clip;
    this.source = source;
  }

  /** Makes a line whose syllables are spread over so many seconds. */
  public static Utterance spelt(String text, double seconds, @Nullable Clip clip) {
    return new Utterance(
        seconds, clip, () -> Timing.of(text, Rhythm.fit(Syllables.of(text), seconds), seconds));
  }

  /** Makes a line whose syllables fall wherever a clip has speech. */
  public static Utterance heard(String text, Clip clip) {
    return new Utterance(
        clip.duration(),
        clip,
        () -> Timing.of(text, Alignment.of(Syllables.of(text), clip.loudness()), clip.duration()));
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
    return new Utterance(duration, clip, () -> new Timing(read, timing().emphasis(), words()));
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
    return t < 0 || t >= duration ? Mouth.X : timing().lips().at(t);
  }

  /** Returns a smooth curve from 0 to 1 that swells on stressed words, and is 0 at both ends. */
  public double emphasis(double t) {
    return t <= 0 || t >= duration ? 0 : timing().emphasis().at(t);
  }

  /** Returns the words in order; they never overlap, and a line with no sound has them too. */
  public List<Word> words() {
    return timing().words();
  }

  private Timing timing() {
    SoftReference<Timing> reference = kept;
    Timing known = reference == null ? null : reference.get();
    if (known == null) {
      known = source.get();
      kept = new SoftReference<>(known);
    }
    return known;
  }
}
