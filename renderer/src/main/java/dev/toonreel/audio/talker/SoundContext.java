package dev.toonreel.audio.talker;

import dev.toonreel.audio.english.SpeechData;
import dev.toonreel.audio.lips.Phone;
import dev.toonreel.audio.lips.Syllable.Break;
import dev.toonreel.audio.talker.SaidSentence.Beat;
import dev.toonreel.audio.talker.SaidSentence.Segment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Answers the trees' questions about one sound of a sentence, under MaryTTS's names for them. */
final class SoundContext implements UnaryOperator<String> {
  private static final Map<String, String> TRAITS = SpeechData.table("phone-traits.txt");
  private static final List<String> TRAIT_NAMES =
      List.of("vc", "vlng", "vheight", "vfront", "vrnd", "ctype", "cplace", "cvox");
  private static final Map<String, Integer> NEIGHBOURS =
      Map.of("prev_prev", -2, "prev", -1, "", 0, "ph", 0, "next", 1, "next_next", 2);
  private static final int HIGHEST_COUNT = 19;
  private static final String NONE = "0";

  private final SaidSentence sentence;
  private final List<Beat> beats;
  private final int index;
  private final Segment segment;
  private final boolean pause;
  private final Beat beat;

  /** The syllables of its phrase: the first, and one past the last. */
  private final int first;

  private final int end;

  /** The last syllable before its own, or before the pause. */
  private final int before;

  private final Map<String, String> answers = new HashMap<>();

  SoundContext(SaidSentence sentence, int index) {
    this.sentence = sentence;
    this.index = index;
    beats = sentence.beats;
    segment = sentence.segments.get(index);
    pause = segment.phone() == Phone.PAUSE;
    beat = beats.get(Math.max(0, segment.beat()));
    first = count(0, beats.size(), other -> other.phrase() < beat.phrase());
    end = count(0, beats.size(), other -> other.phrase() <= beat.phrase());
    before = pause ? segment.beat() : segment.beat() - 1;
  }

  @Override
  public String apply(String feature) {
    return answers.computeIfAbsent(feature, this::answer);
  }

  private String answer(String feature) {
    int cut = feature.lastIndexOf('_');
    String trait = feature.substring(cut + 1);
    Integer step = NEIGHBOURS.get(feature.substring(0, Math.max(0, cut)));
    if (step != null && trait.equals("phone")) {
      return phone(step).sampa();
    } else if (step != null && TRAIT_NAMES.contains(trait)) {
      int column = 2 * TRAIT_NAMES.indexOf(trait);
      return Objects.requireNonNull(TRAITS.get(phone(step).name())).substring(column, column + 1);
    }
    int own = segment.beat();
    int words = sentence.words.size();
    int phrases = beats.get(beats.size() - 1).phrase() + 1;
    int wordsBefore = beat.word() + (pause && index > 0 ? 1 : 0);
    int wordsAfter = index == 0 ? words : words - 1 - beat.word();
    return switch (feature) {
      case "prev_is_pause" -> flag(index > 0 && phone(-1) == Phone.PAUSE);
      case "next_is_pause" -> flag(!pause && phone(1) == Phone.PAUSE);
      case "prev_stressed" -> flag(!pause && before >= 0 && beats.get(before).stressed());
      case "next_stressed" -> flag(own + 1 < beats.size() && beats.get(own + 1).stressed());
      case "prev_syl_break" -> breakAfter(before);
      case "next_tobi_accent" -> accent(own + 1);
      case "nextnext_tobi_accent" -> accent(own + 2);
      case "next_tobi_endtone" -> tone(own + 1);
      case "nextnext_tobi_endtone" -> tone(own + 2);
      case "next_accent" ->
          accent(
              IntStream.range(own + 1, end)
                  .filter(i -> beats.get(i).accented())
                  .findFirst()
                  .orElse(-1));
      case "prev_accent" ->
          accent(
              IntStream.rangeClosed(first, before)
                  .filter(i -> beats.get(i).accented())
                  .max()
                  .orElse(-1));
      case "phrase_endtone" -> tone(end - 1);
      case "prev_phrase_endtone" -> tone(first - 1);
      case "phrase_numsyls" -> number(end - first);
      // The mark that ends a phrase was counted as a word.
      case "phrase_numwords" -> number(beats.get(end - 1).word() - beats.get(first).word() + 2);
      case "sentence_numwords" -> number(words);
      case "sentence_numphrases" -> number(phrases);
      case "phrases_from_sentence_start" -> number(beat.phrase());
      case "phrases_from_sentence_end" -> number(phrases - 1 - beat.phrase());
      case "words_from_sentence_start" -> number(wordsBefore);
      case "words_from_sentence_end" -> number(wordsAfter);
      case "words_from_phrase_start" -> number(wordsBefore - beats.get(first).word());
      case "words_from_phrase_end" -> number(wordsAfter - (words - 1 - beats.get(end - 1).word()));
      case "syls_from_phrase_start" -> number(before + 1 - first);
      case "syls_from_phrase_end" -> number(end - 1 - own);
      case "stressed_syls_from_phrase_start" -> number(count(first, before + 1, Beat::stressed));
      case "stressed_syls_from_phrase_end" -> number(count(own + 1, end, Beat::stressed));
      case "accented_syls_from_phrase_start" -> number(count(first, before + 1, Beat::accented));
      case "accented_syls_from_phrase_end" -> number(count(own + 1, end, Beat::accented));
      case "syls_from_prev_stressed" -> distance(before, -1, Beat::stressed);
      case "syls_from_prev_accent" -> distance(before, -1, Beat::accented);
      case "syls_to_next_stressed" -> distance(own + 1, 1, Beat::stressed);
      case "syls_to_next_accent" -> distance(own + 1, 1, Beat::accented);
      default -> pause ? NONE : withinWord(feature);
    };
  }

  private String withinWord(String feature) {
    int own = segment.beat();
    int sounds = sentence.wordOf(segment).sounds().phones().size();
    int earlier = count(first, own, other -> other.word() == beat.word());
    int later = count(own + 1, end, other -> other.word() == beat.word());
    return switch (feature) {
      case "stressed" -> flag(beat.stressed());
      case "accented" -> flag(beat.accented());
      case "tobi_accent" -> accent(own);
      case "tobi_endtone" -> tone(own);
      case "selection_prosody" -> prosody(own);
      case "syl_break" -> breakAfter(own);
      case "breakindex" ->
          segment.index() + 1 < sounds ? NONE : own + 1 == beats.size() ? "5" : breakAfter(own);
      case "onsetcoda" -> segment.index() < beat.vowel() ? "onset" : "coda";
      case "position_type" ->
          earlier == 0 ? later == 0 ? "single" : "initial" : later == 0 ? "final" : "mid";
      case "pos_in_syl", "segs_from_syl_start" -> number(segment.index() - beat.from());
      case "segs_from_syl_end" -> number(beat.to() - 1 - segment.index());
      case "syl_numsegs" -> number(beat.to() - beat.from());
      case "segs_from_word_start" -> number(segment.index());
      case "segs_from_word_end" -> number(sounds - 1 - segment.index());
      case "word_numsegs" -> number(sounds);
      case "syls_from_word_start" -> number(earlier);
      case "syls_from_word_end" -> number(later);
      case "word_numsyls" -> number(earlier + 1 + later);
      case "prev_punctuation" -> first == 0 ? NONE : ",";
      case "next_punctuation" -> end == beats.size() ? "." : ",";
      case "words_from_prev_punctuation" ->
          number(beat.word() - beats.get(first).word() + (first == 0 ? 0 : 1));
      case "words_to_next_punctuation" -> number(beats.get(end - 1).word() - beat.word() + 1);
      default -> throw new IllegalArgumentException("the voice asks about " + feature);
    };
  }

  private Phone phone(int step) {
    int at = index + step;
    return at < 0 || at >= sentence.segments.size()
        ? Phone.PAUSE
        : sentence.segments.get(at).phone();
  }

  private boolean endsPhrase(int syllable) {
    return syllable + 1 == beats.size()
        || beats.get(syllable + 1).phrase() != beats.get(syllable).phrase();
  }

  private boolean isNucleus(int syllable) {
    return count(syllable + 1, beats.size(), Beat::accented) == 0;
  }

  private String breakAfter(int syllable) {
    return syllable < 0
        ? NONE
        : endsPhrase(syllable)
            ? "4"
            : flag(beats.get(syllable + 1).word() != beats.get(syllable).word());
  }

  /** The last accent of a plain statement steps down; all others rise. */
  private String accent(int syllable) {
    if (syllable < 0 || syllable >= beats.size() || !beats.get(syllable).accented()) {
      return NONE;
    }
    return isNucleus(syllable) && sentence.ending() == Break.STOP ? "!H*" : "L+H*";
  }

  private String tone(int syllable) {
    if (syllable < 0 || syllable >= beats.size() || !endsPhrase(syllable)) {
      return NONE;
    }
    return syllable + 1 < beats.size() || sentence.ending() == Break.QUESTION ? "H-L%" : "L-L%";
  }

  private String prosody(int syllable) {
    if (beat.accented()) {
      return isNucleus(syllable) ? "nuclear" : "pre-nuclear";
    } else if (endsPhrase(syllable)) {
      return tone(syllable).startsWith("H") ? "finalHigh" : "finalLow";
    }
    return beat.stressed() ? "stressed" : NONE;
  }

  private int count(int from, int to, Predicate<Beat> which) {
    return (int) beats.subList(from, to).stream().filter(which).count();
  }

  /** Counts the syllables up to one of a kind, or to the edge of the phrase. */
  private String distance(int from, int step, Predicate<Beat> which) {
    int count = 0;
    for (int i = from; i >= first && i < end; i += step) {
      count++;
      if (which.test(beats.get(i))) {
        break;
      }
    }
    return number(count);
  }

  private static String number(int count) {
    return String.valueOf(Math.min(HIGHEST_COUNT, count));
  }

  private static String flag(boolean value) {
    return value ? "1" : NONE;
  }
}
