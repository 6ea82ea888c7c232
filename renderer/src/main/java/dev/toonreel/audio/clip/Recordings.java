package dev.toonreel.audio.clip;

import dev.toonreel.media.AudioFiles;
import dev.toonreel.media.Natives;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The audio files that one scene names. Faults are located {@link InputException}s. */
public final class Recordings {
  private final Inputs inputs;
  private final Map<Path, Clip> clips = new HashMap<>();

  public Recordings(Inputs inputs) {
    this.inputs = inputs;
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
    return clip.asRecorded();
  }

  private static InputException unplayable(Path file, @Nullable String reason, Location at) {
    return InputException.of(
        "bad-audio",
        at,
        "cannot play " + file + ": " + reason,
        "name a file with sound in it, such as WAV, MP3, Ogg, FLAC or M4A");
  }
}
