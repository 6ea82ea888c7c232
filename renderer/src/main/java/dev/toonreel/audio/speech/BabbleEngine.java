package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Loudness;
import dev.toonreel.audio.lips.Rhythm;
import dev.toonreel.audio.lips.Syllables;
import dev.toonreel.media.AudioSource;
import dev.toonreel.source.Location;

/** Gibberish in a line's reading time, which costs nothing until it is played. */
public final class BabbleEngine implements SpeechEngine<Voice.Babble> {
  @Override
  public Utterance say(String text, Voice.Babble voice, double readingTime, Location at) {
    long frames = (long) (readingTime * AudioSource.RATE);
    Clip.Source sung =
        () -> new Babbler(Rhythm.fit(Syllables.of(text), readingTime), voice, frames);
    return Utterance.spelt(
        text, readingTime, new Clip("babble", frames, sung, Loudness.UNMEASURED));
  }
}
