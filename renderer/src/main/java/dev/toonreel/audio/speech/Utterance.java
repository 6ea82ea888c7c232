package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.lips.Alignment;
import dev.toonreel.audio.lips.Lips;
import dev.toonreel.audio.lips.Rhythm;
import dev.toonreel.audio.lips.Syllables;
import dev.toonreel.audio.lips.Timing;
import dev.toonreel.audio.lips.Word;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.source.Reclaimable;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One spoken line: its sound, mouth shapes and stress. Thread-safe; times count from its start. */
public final class Utterance {
  /**
   * Timings are worked out when first asked for, and let go under pressure: a film has many lines.
   *
   * @param acted moves the mouth and the head
   * @param worded times the words
   */
  private record Parts(
      double duration, @Nullable Clip clip, Supplier<Timing> acted, Supplier<Timing> worded) {}

  private final Supplier<Parts> parts;

  private Utterance(Supplier<Parts> parts) {
    this.parts = parts;
  }

  private static Utterance of(Parts parts) {
    return new Utterance(() -> parts);
  }

  static Utterance timed(double duration, @Nullable Clip clip, Supplier<Timing> timing) {
    Supplier<Timing> kept = new Reclaimable<>(timing);
    return of(new Parts(duration, clip, kept, kept));
  }

  /** Stands for a line that is still to be made. The supplier must always give the same one. */
  static Utterance later(Supplier<Utterance> line) {
    return new Utterance(() -> line.get().parts.get());
  }

  /** Makes a line whose syllables are spread over so many seconds. */
  static Utterance spelt(String text, double seconds, @Nullable Clip clip) {
    return timed(
        seconds, clip, () -> Timing.of(text, Rhythm.fit(Syllables.of(text), seconds), seconds));
  }

  /** Makes a line whose syllables fall wherever a clip has speech. */
  static Utterance heard(String text, Clip clip) {
    return timed(
        clip.duration(),
        clip,
        () -> Timing.of(text, Alignment.of(Syllables.of(text), clip.loudness()), clip.duration()));
  }

  /**
   * Returns this line with a closer timing, where there is one, for its words and maybe its mouth.
   */
  Utterance refined(Supplier<Optional<Timing>> closer, boolean mouthToo) {
    Parts own = parts.get();
    Supplier<Timing> kept = new Reclaimable<>(() -> closer.get().orElseGet(own.worded()));
    return of(new Parts(own.duration(), own.clip(), mouthToo ? kept : own.acted(), kept));
  }

  Utterance withLips(Lips lips) {
    Parts own = parts.get();
    Supplier<Timing> acted = () -> new Timing(lips, own.acted().get().emphasis(), List.of());
    return of(new Parts(own.duration(), own.clip(), acted, own.worded()));
  }

  public double duration() {
    return parts.get().duration();
  }

  /** Returns the sound, which the voice {@code none} lacks. */
  public Optional<Clip> clip() {
    return Optional.ofNullable(parts.get().clip());
  }

  /** Returns the mouth's shape; it is X in pauses and outside the line. */
  public Mouth mouthAt(double t) {
    return t < 0 || t >= duration() ? Mouth.X : parts.get().acted().get().lips().at(t);
  }

  /** Returns a smooth curve from 0 to 1 that swells on stressed words, and is 0 at both ends. */
  public double emphasis(double t) {
    return t <= 0 || t >= duration() ? 0 : parts.get().acted().get().emphasis().at(t);
  }

  /** Returns the words in order; they never overlap, and a line with no sound has them too. */
  public List<Word> words() {
    return parts.get().worded().get().words();
  }
}
