package dev.toonreel.stage.acting;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.library.acting.Handbook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * A stretch of a line that gets one gesture.
 *
 * @param cue the kind of thing that it says, as the handbook names kinds
 * @param stressed the word on which the gesture lands
 */
record SpokenClause(String cue, Word stressed, double start, double end, long seed) {
  static final String ANY = "any";

  /** From the kind that shows most to the kind that shows least. */
  private static final List<String> STRENGTH =
      List.of("greeting", "question", "denial", "list", "big", "small", "assent", "you", "me");

  /** A longer run of words is two clauses, with or without a comma. */
  private static final double LONGEST = 2.6;

  static List<SpokenClause> of(Speaking line, Handbook book) {
    List<Word> words = line.utterance().words();
    List<SpokenClause> clauses = new ArrayList<>();
    int first = 0;
    for (int i = 0; i < words.size(); i++) {
      String after = after(line.text(), words, i);
      if (i == words.size() - 1
          || after.matches("(?s).*[.,;:!?…—。、！？].*")
          || words.get(i).end() - words.get(first).start() > LONGEST) {
        boolean listed =
            after.contains(",")
                && line.text().chars().filter(c -> c == ',').count() > 1
                && i - first < 3;
        clauses.add(
            of(
                words.subList(first, i + 1),
                after.contains("?") ? "question" : listed ? "list" : ANY,
                book));
        first = i + 1;
      }
    }
    return clauses;
  }

  private static String after(String text, List<Word> words, int index) {
    int from =
        Math.min(text.length(), words.get(index).offset() + words.get(index).text().length());
    return text.substring(
        from,
        index + 1 < words.size()
            ? Math.max(from, Math.min(text.length(), words.get(index + 1).offset()))
            : text.length());
  }

  private static SpokenClause of(List<Word> words, String marked, Handbook book) {
    String cue = marked;
    Word stressed = words.stream().max(Comparator.comparingDouble(Word::stress)).orElseThrow();
    long seed = 0;
    for (Word word : words) {
      String own = book.cues().getOrDefault(plain(word.text()), ANY);
      if (rank(own) < rank(cue)) {
        cue = own;
        stressed = word.stress() > 0.3 || own.equals("greeting") ? word : stressed;
      }
      seed = 31 * seed + word.text().hashCode();
    }
    return new SpokenClause(
        cue, stressed, words.get(0).start(), words.get(words.size() - 1).end(), seed);
  }

  /** Returns a word as the handbook spells it. */
  static String plain(String word) {
    return word.toLowerCase(Locale.ROOT).replace('’', '\'');
  }

  private static int rank(String cue) {
    return cue.equals(ANY) ? STRENGTH.size() : STRENGTH.indexOf(cue);
  }
}
