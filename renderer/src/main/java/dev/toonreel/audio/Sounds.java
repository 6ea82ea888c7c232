package dev.toonreel.audio;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Loudness;
import dev.toonreel.audio.clip.Recordings;
import dev.toonreel.audio.lips.Alignment;
import dev.toonreel.audio.lips.Rhythm;
import dev.toonreel.audio.lips.Syllables;
import dev.toonreel.audio.lips.TimedSyllable;
import dev.toonreel.audio.speech.Babbler;
import dev.toonreel.audio.speech.EspeakProgram;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.audio.speech.Voice;
import dev.toonreel.media.AudioSource;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Loads one scene's recordings and lines. */
public final class Sounds {
  private final Inputs inputs;
  private final Recordings recordings;
  private final EspeakProgram espeak;

  public Sounds(Inputs inputs) {
    this(inputs, new EspeakProgram("espeak-ng"));
  }

  Sounds(Inputs inputs, EspeakProgram espeak) {
    this.inputs = inputs;
    this.recordings = new Recordings(inputs);
    this.espeak = espeak;
  }

  public Clip clip(Path file, Location at) {
    return recordings.clip(file, at);
  }

  /**
   * Gives a line to a voice. It lasts {@code readingTime}, or as long as espeak-ng takes to say it.
   * Babble costs nothing until it is played.
   */
  public Utterance speak(String text, Voice voice, double readingTime, Location at) {
    if (voice instanceof Voice.Espeak named) {
      Clip clip = espeak.say(text, named, at);
      if (clip.frames() > 0) {
        return recorded(text, clip, at);
      }
    }
    Supplier<List<TimedSyllable>> beats = () -> Rhythm.fit(Syllables.of(text), readingTime);
    Clip clip = null;
    if (voice instanceof Voice.Babble babble) {
      long frames = (long) (readingTime * AudioSource.RATE);
      clip =
          new Clip(
              "babble",
              frames,
              () -> new Babbler(beats.get(), babble, frames),
              Loudness.UNMEASURED);
    }
    return new Utterance(readingTime, clip, beats, null);
  }

  /** Makes a line of a recording; the mouth follows the text wherever the recording has speech. */
  public Utterance recorded(String text, Clip clip, Location at) {
    if (clip.loudness().isSilent()) {
      inputs
          .diagnostics()
          .warning("silent-audio", at, clip + " is silent, so the mouth stays shut");
    }
    return new Utterance(
        clip.duration(), clip, () -> Alignment.of(Syllables.of(text), clip.loudness()), null);
  }
}
