package dev.toonreel.audio.speech;

import dev.toonreel.audio.english.ReadAloud;
import dev.toonreel.audio.english.Respellings;
import dev.toonreel.audio.english.SpokenWord;
import dev.toonreel.source.Reclaimable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The language of each line of one scene, and how its words sound. Thread-safe. */
public final class SceneLanguage {
  private final String stated;
  private final Map<String, String> spellings;
  private final List<String> lines = new ArrayList<>();
  private final Supplier<Respellings> respellings;
  private @Nullable String guessed;

  /**
   * Takes a scene's keys.
   *
   * @param stated a tag, or empty to go by the lines
   * @param spellings what {@code pronounce} gives
   */
  public SceneLanguage(String stated, Map<String, String> spellings) {
    this.stated = stated;
    this.spellings = spellings;
    this.respellings = new Reclaimable<>(() -> new Respellings(spellings));
  }

  /** Takes a line into account for the guess, which is made once all lines are read. */
  synchronized void hear(Prompt line) {
    if (line.language().isEmpty()) {
      lines.add(line.text());
    }
  }

  boolean isGuessed(Prompt line) {
    return line.language().isEmpty() && stated.isEmpty();
  }

  synchronized String of(Prompt line) {
    if (!isGuessed(line)) {
      return line.language().isEmpty() ? stated : line.language();
    }
    if (guessed == null) {
      guessed = Languages.guess(lines);
    }
    return guessed;
  }

  Respellings respellings() {
    return respellings.get();
  }

  /** Returns a line as a program is given it. */
  String respelt(Prompt line) {
    return spellings.isEmpty() ? line.text() : respellings().applyTo(line.text());
  }

  List<SpokenWord> words(Prompt line) {
    return Languages.isEnglish(of(line))
        ? ReadAloud.english(line.text(), respellings())
        : ReadAloud.roughly(line.text());
  }
}
