package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Loudness;
import dev.toonreel.audio.lips.Rhythm;
import dev.toonreel.audio.lips.Syllables;
import dev.toonreel.media.AudioSource;

/** Gibberish in a line's reading time, which costs nothing until it is played. */
final class BabbleEngine implements SpeechEngine<Voice.Babble> {
  @Override
  public Utterance say(Prompt line, Voice.Babble voice) {
    String text = line.text();
    double readingTime = line.readingTime() / line.pace();
    long frames = (long) (readingTime * AudioSource.RATE);
    Clip.Source sung =
        () -> new Babbler(Rhythm.fit(Syllables.of(text), readingTime), voice, frames);
    return Utterance.spelt(
        text, readingTime, new Clip("babble", frames, sung, Loudness.UNMEASURED));
  }
}
