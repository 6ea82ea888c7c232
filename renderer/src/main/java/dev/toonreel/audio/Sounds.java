package dev.toonreel.audio;

import dev.toonreel.media.AudioFiles;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.Natives;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads one scene's recordings and lines. Faults are located {@link InputException}s. */
public final class Sounds {
  private final Inputs inputs;
  private final Map<Path, Clip> clips = new HashMap<>();
  private final EspeakProgram espeak;

  public Sounds(Inputs inputs) {
    this(inputs, new EspeakProgram("espeak-ng"));
  }

  Sounds(Inputs inputs, EspeakProgram espeak) {
    this.inputs = inputs;
    this.espeak = espeak;
  }

  /** Checks and measures an audio file by decoding it, once however often it is named. */
  public Clip clip(Path file, Location at) {
    return clips.computeIfAbsent(
        Inputs.real(inputs.open(file, at)), real -> measure(file, real, at));
  }

  private Clip measure(Path file, Path real, Location at) {
    try {
      Natives.load();
    } catch (IOException e) {
      // This is the machine's fault, not the file's.
      throw new UncheckedIOException(e.getMessage(), e);
    }
    AtomicBoolean damaged = new AtomicBoolean();
    Clip clip;
    try {
      clip =
          Clip.measure(file.toString(), () -> AudioFiles.open(real, () -> damaged.set(true)), at);
    } catch (IOException e) {
      throw unplayable(file, e.getMessage(), at);
    }
    if (clip.frames() == 0) {
      throw unplayable(file, "it holds no sound", at);
    }
    if (damaged.get()) {
      inputs
          .diagnostics()
          .warning(
              "damaged-audio",
              at,
              "parts of " + file + " are damaged, and are left out",
              "export the file again");
    }
    return clip;
  }

  private static InputException unplayable(Path file, @Nullable String reason, Location at) {
    return InputException.of(
        "bad-audio",
        at,
        "cannot play " + file + ": " + reason,
        "name a file with sound in it, such as WAV, MP3, Ogg, FLAC or M4A");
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
