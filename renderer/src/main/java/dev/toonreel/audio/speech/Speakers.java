package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.lips.Word;
import dev.toonreel.media.AudioSource;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Says the lines of one scene, each through the engine that its voice and language call for. The
 * scene's language is known only when all are read, so a line in a real voice is made by {@link
 * #finish}.
 */
public final class Speakers {
  /** No voice says more in the longest film. */
  private static final int MOST_CHARACTERS = 20 * Limits.SECONDS;

  private final SpeechOptions options;
  private final SceneLanguage language;
  private final Diagnostics diagnostics;
  private final EngineList engines;
  private final @Nullable OutsideEngine forAuto;
  private final EspeakProgram espeak;
  private final LipSync lips;
  private final Backlog backlog = new Backlog();
  private final List<Utterance> unfinished = new ArrayList<>();
  private final List<Supplier<Utterance>> unchosen = new ArrayList<>();
  private final Set<String> warned = new HashSet<>();
  private @Nullable StockEngine builtIn;

  /**
   * Reads the caller's engines.
   *
   * @param followsSounds whether a recorded line's mouth follows its sounds, or only its loudness
   */
  public Speakers(
      Inputs inputs, SpeechOptions options, SceneLanguage language, boolean followsSounds) {
    this(inputs, options, language, followsSounds, "espeak-ng");
  }

  Speakers(
      Inputs inputs,
      SpeechOptions options,
      SceneLanguage language,
      boolean followsSounds,
      String espeakProgram) {
    this.options = options;
    this.language = language;
    diagnostics = inputs.diagnostics();
    engines = EngineList.read(options, inputs);
    forAuto = options.engine() == null ? null : engines.named(options.engine(), Location.CALL);
    espeak = new EspeakProgram(espeakProgram, options.cache());
    lips = new LipSync(language, followsSounds, inputs);
  }

  /** Starts on a cast. */
  public VoiceCasting casting() {
    return new VoiceCasting(engines);
  }

  public LipSync lips() {
    return lips;
  }

  public Utterance say(Prompt line, Voice voice) {
    language.hear(line);
    if (options.audio() != null || voice instanceof Voice.None) {
      return line.mute();
    } else if (voice instanceof Voice.Babble babble) {
      return new BabbleEngine().say(line, babble);
    } else if (line.text().length() > MOST_CHARACTERS) {
      throw InputException.of("limit", line.at(), "this line would last past the limit of 6 hours");
    } else if (voice instanceof Voice.Espeak named) {
      Prompt own =
          new Prompt(
              line.text(),
              line.readingTime(),
              line.pace(),
              line.mood(),
              Languages.base(named.name()),
              line.at());
      return byEspeak(own, espeak.options(named, line.pace()), false);
    } else if (voice instanceof Voice.Outside outside) {
      return byEngine(line, outside);
    }
    Supplier<Utterance> chosen = once(() -> choose(line, (Voice.Stock) voice));
    unchosen.add(chosen);
    return Utterance.later(chosen);
  }

  /** Makes all lines so far. A program that fails throws an {@link UncheckedIOException}. */
  public void finish() {
    // Choosing an engine adds to the backlog, so all choices come first.
    unfinished.addAll(unchosen.stream().map(Supplier::get).toList());
    backlog.finish();
    unfinished.forEach(Utterance::clip);
  }

  /** Finds lines in one recording of them all. */
  public Dub dub(Clip recording) {
    return new Dub(recording, language, diagnostics);
  }

  private Utterance choose(Prompt line, Voice.Stock voice) {
    String tag = language.of(line);
    if (voice.auto() && forAuto != null) {
      Optional<String> key = forAuto.keyFor(voice, tag);
      if (key.isPresent()) {
        return byEngine(line, new Voice.Outside(forAuto, key.get()));
      }
      String wanted =
          (Languages.isEnglish(tag) ? "" : Languages.base(tag) + "-") + voice.kind().id();
      warnOnce(
          "missing-voice",
          line,
          "the engine " + forAuto.name() + " has no voice " + Names.quoted(wanted),
          "add it under its voices:");
    }
    if (Languages.isEnglish(tag)) {
      return builtIn().say(line, voice);
    }
    Optional<List<String>> foreign =
        espeak.options(voice, tag, line.pace() * VoiceMood.of(line.mood()).pace());
    if (foreign.isEmpty()) {
      warnOnce(
          "no-voice",
          line,
          "there is no voice for the language " + Names.quoted(tag) + ", so its lines are babbled",
          "install espeak-ng if it has the language, or use --engine; language: en reads them as English");
      return new BabbleEngine().say(line, voice.otherwise());
    } else if (!voice.auto() && language.isGuessed(line)) {
      warnOnce(
          "unsayable",
          line,
          "the voice " + voice.kind().id() + " speaks only English, so espeak-ng says these lines",
          "add language: " + tag);
    }
    return byEspeak(line, foreign.get(), true);
  }

  private StockEngine builtIn() {
    if (builtIn == null) {
      builtIn = new StockEngine(language.respellings(), options.cache(), diagnostics);
    }
    return builtIn;
  }

  private Utterance byEspeak(Prompt line, List<String> voice, boolean tidy) {
    String text = language.respelt(line);
    return byProgram(
        line, List.of(text, voice, tidy), tidy, () -> espeak.speak(text, voice, tidy, line.at()));
  }

  private Utterance byEngine(Prompt line, Voice.Outside voice) {
    String text = language.respelt(line);
    return Word.in(text).isEmpty()
        ? line.mute()
        : byProgram(
            line,
            List.of(text, voice, line.pace()),
            true,
            () ->
                Pcm.clip(
                    voice.engine().speak(text, voice.key(), line.pace(), options.cache()),
                    AudioSource.RATE,
                    line.at()));
  }

  /** An estimate is the reading time, which is close to what speaking takes. */
  private Utterance byProgram(
      Prompt line, List<?> key, boolean alwaysAligned, Callable<Clip> work) {
    if (options.estimates()) {
      return line.mute();
    }
    Supplier<Clip> sound = backlog.add(key, work);
    Utterance later =
        Utterance.later(
            once(
                () -> {
                  Clip clip = sound.get();
                  if (clip.frames() == 0 && !Word.in(line.text()).isEmpty()) {
                    diagnostics.warning(
                        "unsayable", line.at(), "the voice gave only silence for this line");
                  }
                  return clip.frames() == 0 ? line.mute() : lips.aligned(line, clip, alwaysAligned);
                }));
    unfinished.add(later);
    return later;
  }

  private void warnOnce(String code, Prompt line, String message, String fix) {
    if (warned.add(message)) {
      diagnostics.warning(code, line.at(), message, fix);
    }
  }

  private static Supplier<Utterance> once(Supplier<Utterance> maker) {
    AtomicReference<@Nullable Utterance> made = new AtomicReference<>();
    return () ->
        Objects.requireNonNull(made.updateAndGet(known -> known == null ? maker.get() : known));
  }
}
