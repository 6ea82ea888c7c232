package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.LoudnessMeter;
import dev.toonreel.media.AudioSource;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All of a film's sound on one sample clock. Immutable; a sample depends only on its place. */
public final class Mix {
  private final long frames;
  private final Stem story;
  private final Stem incidental;
  private final OptionalDouble loudness;
  private @Nullable Supplier<AudioSource> player;

  /**
   * Mixes a film of {@code duration} seconds.
   *
   * @param story the lines, sounds and music that were asked for
   * @param incidental what comes with places and actions; by itself it is never turned up
   * @param loudness LUFS; if empty, every clip keeps its level
   */
  public Mix(Stem story, Stem incidental, double duration, OptionalDouble loudness) {
    this.frames = (long) Math.ceil(duration * AudioSource.RATE - 1e-6);
    this.story = story;
    this.incidental = incidental;
    this.loudness = loudness;
  }

  /** Tells whether there is nothing to hear, so that a file needs no sound track. */
  public boolean silent() {
    return new Sum(story.with(incidental), frames).silent();
  }

  /**
   * Returns a player for one thread. It reads anywhere, and is quickest going forward. With a
   * loudness to meet, the first call listens to the whole film, so any stretch has the same gain. A
   * file that can no longer be read gives an {@link UncheckedIOException}.
   */
  public synchronized AudioSource open() {
    if (player == null) {
      player = loudness.isPresent() ? levelled(loudness.getAsDouble()) : asItIs();
    }
    return player.get();
  }

  private Supplier<AudioSource> asItIs() {
    Sum sum = new Sum(story.with(incidental), frames);
    return () -> new Limiter(sum.open(), 1, Ceiling.FULL_SCALE);
  }

  private Supplier<AudioSource> levelled(double target) {
    Sum sum = new Sum(Levelling.even(story.with(incidental)), frames);
    double gain =
        new Sum(story, frames).silent()
            ? LoudnessMeter.gain(LoudnessMeter.SPEECH, target)
            : Levelling.gainFor(sum, frames, target);
    return () -> new Limiter(sum.open(), gain, Ceiling.TRUE_PEAK);
  }
}
