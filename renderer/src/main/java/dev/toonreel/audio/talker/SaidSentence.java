package dev.toonreel.audio.talker;

import dev.toonreel.audio.english.Pronunciation;
import dev.toonreel.audio.english.SpokenWord;
import dev.toonreel.audio.lips.Phone;
import dev.toonreel.audio.lips.Syllable.Break;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A sentence laid out as the voice was trained to see one: phrases, words, syllables and sounds.
 */
final class SaidSentence {
  /** The sounds from one index of a word's up to another. */
  record Beat(
      int word, int phrase, int from, int to, int vowel, boolean stressed, boolean accented) {}

  /**
   * A sound, or a pause.
   *
   * @param beat its syllable; for a pause, the one before it
   * @param index its place in its word
   */
  record Segment(Phone phone, int beat, int index) {}

  private static final Set<String> CLAUSE_OPENERS =
      Set.of(
          "and", "but", "or", "because", "so", "when", "which", "while", "if", "before", "after",
          "until", "where");
  private static final Pattern ONSET =
      Pattern.compile(
          "(?:S )?(?:[PTK] [RWY]|[PK] L)|[BGF] [LRY]|(?:D|TH|SH) R|S [PTKMNLW]|(?:M|V|HH) Y|(?!NG)\\w+");

  /** In words. One breath lasts only so long, whatever the punctuation. */
  private static final int EASY_PHRASE = 8;

  private static final int LONGEST_PHRASE = 20;
  private static final int LONGEST_SENTENCE = 40;

  final List<SpokenWord> words;
  final List<Beat> beats = new ArrayList<>();
  final List<Segment> segments = new ArrayList<>(List.of(new Segment(Phone.PAUSE, -1, 0)));

  private SaidSentence(List<SpokenWord> words) {
    this.words = words;
    int phrase = 0;
    int phraseStart = 0;
    for (int i = 0; i < words.size(); i++) {
      addWord(i, phrase);
      int length = i + 1 - phraseStart;
      boolean clause =
          length >= EASY_PHRASE
              && i + 4 < words.size()
              && CLAUSE_OPENERS.contains(words.get(i + 1).spelling())
              && words.subList(i + 1, i + 4).stream().noneMatch(word -> word.after().endsPhrase());
      if (words.get(i).after().endsPhrase()
          || clause
          || length == LONGEST_PHRASE
          || i + 1 == words.size()) {
        segments.add(new Segment(Phone.PAUSE, beats.size() - 1, 0));
        phrase++;
        phraseStart = i + 1;
      }
    }
  }

  static List<SaidSentence> in(List<SpokenWord> words) {
    List<SaidSentence> sentences = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < words.size(); i++) {
      Break after = words.get(i).after();
      if (after.endsSentence() || i - start >= (after.endsPhrase() ? 1 : 2) * LONGEST_SENTENCE) {
        sentences.add(new SaidSentence(words.subList(start, i + 1)));
        start = i + 1;
      }
    }
    return sentences;
  }

  Break ending() {
    return words.get(words.size() - 1).after();
  }

  SpokenWord wordOf(Segment segment) {
    return words.get(beats.get(segment.beat()).word());
  }

  private void addWord(int index, int phrase) {
    SpokenWord word = words.get(index);
    Pronunciation sounds = word.sounds();
    List<Integer> vowels = sounds.vowels().isEmpty() ? List.of(0) : sounds.vowels();
    int from = 0;
    for (int i = 0; i < vowels.size(); i++) {
      int vowel = vowels.get(i);
      int to =
          i + 1 == vowels.size()
              ? sounds.phones().size()
              : onset(sounds.phones(), vowel, vowels.get(i + 1));
      for (int each = from; each < to; each++) {
        segments.add(new Segment(sounds.phones().get(each), beats.size(), each));
      }
      boolean main = vowel == sounds.main();
      beats.add(
          new Beat(
              index,
              phrase,
              from,
              to,
              vowel,
              main || vowel == sounds.lesser(),
              main && word.stress() > 0));
      from = to;
    }
  }

  /** A syllable takes all the consonants before it that could start a word. */
  private static int onset(List<Phone> phones, int vowel, int nextVowel) {
    int start = vowel + 1;
    while (start < nextVowel
        && !ONSET
            .matcher(
                phones.subList(start, nextVowel).stream()
                    .map(Phone::name)
                    .collect(Collectors.joining(" ")))
            .matches()) {
      start++;
    }
    return start;
  }
}
