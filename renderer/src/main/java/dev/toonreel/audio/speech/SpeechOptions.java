package dev.toonreel.audio.speech;

import dev.toonreel.source.DiskCache;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a caller, and never a scene, decides about speech.
 *
 * @param engines the file that names outside programs
 * @param engine the one of them that takes every {@code auto} voice
 * @param audio a recording of all the lines
 * @param estimates whether lengths are guessed, so that no program has to speak
 */
public record SpeechOptions(
    @Nullable Path engines,
    @Nullable String engine,
    @Nullable Path audio,
    DiskCache cache,
    boolean estimates) {
  public static final SpeechOptions USUAL =
      new SpeechOptions(null, null, null, DiskCache.ofUser(), false);

  public SpeechOptions withEngines(Path file) {
    return new SpeechOptions(file, engine, audio, cache, estimates);
  }

  public SpeechOptions withEngine(String name) {
    return new SpeechOptions(engines, name, audio, cache, estimates);
  }

  public SpeechOptions withAudio(Path file) {
    return new SpeechOptions(engines, engine, file, cache, estimates);
  }

  public SpeechOptions withCache(DiskCache other) {
    return new SpeechOptions(engines, engine, audio, other, estimates);
  }

  public SpeechOptions estimating() {
    return new SpeechOptions(engines, engine, audio, cache, true);
  }
}
