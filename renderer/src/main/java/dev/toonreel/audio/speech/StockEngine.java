package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Loudness;
import dev.toonreel.audio.english.ReadAloud;
import dev.toonreel.audio.english.Respellings;
import dev.toonreel.audio.english.SpokenWord;
import dev.toonreel.audio.lips.Timing;
import dev.toonreel.audio.talker.Recital;
import dev.toonreel.audio.talker.VoiceColour;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.MonoStream;
import dev.toonreel.media.SampleStream;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.Names;
import dev.toonreel.source.Recent;
import dev.toonreel.source.Reclaimable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Speaks in the built-in voices. A line is timed at once, and its sound is made when first played.
 */
final class StockEngine implements SpeechEngine<Voice.Stock> {
  /**
   * Changes whenever the same words and colour would sound otherwise, which outdates every cache.
   */
  private static final String REVISION = "2";

  private static final int MOST_NAMED = 5;

  private record Key(String text, VoiceColour colour) {}

  private record Sounded(DiskCache cache, List<String> name) {}

  /**
   * The latest lines of all films, so that clips side by side make a shared one once, and a long
   * film holds few.
   */
  private static final Recent<Sounded, Supplier<short[]>> SOUNDS = new Recent<>(24);

  /** A line's sound, and the line after it. */
  private static final class Pending {
    final Supplier<short[]> samples;
    final AtomicBoolean begun = new AtomicBoolean();
    volatile @Nullable Pending next;

    Pending(Supplier<short[]> samples) {
      this.samples = samples;
    }

    /** The next line will soon be wanted too, and another core can make it meanwhile. */
    SampleStream open() throws IOException {
      begun.set(true);
      Pending following = next;
      if (following != null && !following.begun.getAndSet(true)) {
        ForkJoinPool.commonPool()
            .execute(
                () -> {
                  var unused = following.samples.get();
                });
      }
      return MonoStream.of(samples.get(), Recital.RATE);
    }
  }

  private final Respellings respellings;
  private final DiskCache cache;
  private final Diagnostics diagnostics;
  private final Map<Key, Utterance> said = new HashMap<>();
  private @Nullable Pending last;

  StockEngine(Respellings respellings, DiskCache cache, Diagnostics diagnostics) {
    this.respellings = respellings;
    this.cache = cache;
    this.diagnostics = diagnostics;
  }

  @Override
  public Utterance say(Prompt line, Voice.Stock voice) {
    List<SpokenWord> words = ReadAloud.english(line.text(), respellings);
    List<String> foreign = ReadAloud.unsayable(words);
    if (words.isEmpty()
        && line.text()
            .codePoints()
            .noneMatch(c -> Character.getType(c) == Character.OTHER_SYMBOL)) {
      return line.mute();
    } else if (foreign.size() == words.size()) {
      warn(line, "this line, so it is babbled");
      return new BabbleEngine().say(line, voice.otherwise());
    } else if (!foreign.isEmpty()) {
      warn(
          line,
          Names.quoted(String.join(" ", foreign.subList(0, Math.min(MOST_NAMED, foreign.size()))))
              + ", so it makes up a sound");
    }
    VoiceColour colour =
        VoiceMood.of(line.mood()).colour(voice.kind().colour, voice.pitch(), line.pace());
    return said.computeIfAbsent(new Key(line.text(), colour), key -> recite(key, words));
  }

  private void warn(Prompt line, String what) {
    diagnostics.warning(
        "unsayable",
        line.at(),
        "the English voice cannot say " + what,
        "respell it under pronounce:, or give the line a language:");
  }

  private Utterance recite(Key key, List<SpokenWord> words) {
    Recital recital = new Recital(words, key.colour());
    Pending sound =
        new Pending(
            () ->
                sound(new Sounded(cache, name(words, key.colour(), recital.length())), recital)
                    .get());
    if (last != null) {
      last.next = sound;
    }
    last = sound;
    Clip clip =
        new Clip(
            "made speech",
            recital.length() * AudioSource.RATE / Recital.RATE,
            sound::open,
            Loudness.UNMEASURED);
    return Utterance.timed(
        clip.duration(),
        clip,
        () -> Timing.ofSounds(key.text(), recital.sounds(), clip.duration()));
  }

  private static synchronized Supplier<short[]> sound(Sounded line, Recital recital) {
    return SOUNDS.get(
        line,
        unused -> new Reclaimable<>(() -> Pcm.kept(line.cache(), line.name(), recital::samples)));
  }

  private static List<String> name(List<SpokenWord> words, VoiceColour colour, long length) {
    return List.of(
        "built-in", REVISION, words.toString(), colour.toString(), Long.toString(length));
  }
}
