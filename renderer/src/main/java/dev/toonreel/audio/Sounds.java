package dev.toonreel.audio;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Recordings;
import dev.toonreel.audio.speech.BabbleEngine;
import dev.toonreel.audio.speech.EspeakProgram;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.audio.speech.Voice;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.file.Path;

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
      return espeak.say(text, named, readingTime, at);
    }
    return voice instanceof Voice.Babble babble
        ? new BabbleEngine().say(text, babble, readingTime, at)
        : Utterance.spelt(text, readingTime, null);
  }

  /** Makes a line of a recording; the mouth follows the text wherever the recording has speech. */
  public Utterance recorded(String text, Clip clip, Location at) {
    if (clip.loudness().isSilent()) {
      inputs
          .diagnostics()
          .warning("silent-audio", at, clip + " is silent, so the mouth stays shut");
    }
    return Utterance.heard(text, clip);
  }
}
