package dev.toonreel.audio;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Recordings;
import dev.toonreel.audio.speech.Prompt;
import dev.toonreel.audio.speech.SceneLanguage;
import dev.toonreel.audio.speech.Speakers;
import dev.toonreel.audio.speech.SpeechOptions;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.audio.speech.Voice;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Loads recordings, and says lines as a scene with nothing else in it would. */
final class Sounds {
  private final Recordings recordings;
  private final Speakers speakers;

  Sounds(Inputs inputs) {
    recordings = new Recordings(inputs);
    speakers =
        new Speakers(
            inputs,
            SpeechOptions.USUAL.withCache(DiskCache.NONE),
            new SceneLanguage("en", Map.of()),
            false);
  }

  Clip clip(Path file, Location at) {
    return recordings.clip(file, at);
  }

  Voice voice(String name, Location at) {
    return speakers
        .casting()
        .read(
            new Node.Scalar(name, false, at),
            OptionalDouble.empty(),
            new Voice.Babble(200, 3),
            List.of());
  }

  Utterance speak(String text, Voice voice, double seconds, Location at) {
    return speakers.say(new Prompt(text, seconds, at), voice);
  }

  Utterance recorded(String text, Clip clip, Location at) {
    return speakers.lips().recorded(new Prompt(text, 1, at), clip);
  }

  Utterance cued(String text, double seconds, Path cues, Location at) {
    return speakers
        .lips()
        .cued(new Prompt(text, seconds, at), speak(text, new Voice.None(), seconds, at), cues, at);
  }
}
