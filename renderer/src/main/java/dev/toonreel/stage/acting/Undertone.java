package dev.toonreel.stage.acting;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.library.acting.Handbook;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;

/** The mild mood that a line's own words and punctuation give it. */
public final class Undertone {
  private Undertone() {}

  public static Optional<String> of(String text) {
    Handbook book = Handbook.shipped();
    Map<String, Integer> counts = new TreeMap<>();
    int sinceDenial = Integer.MAX_VALUE / 2;
    for (MatchResult match : Word.in(text)) {
      String word = SpokenClause.plain(match.group());
      String hint = book.hints().get(word);
      sinceDenial = "denial".equals(book.cues().get(word)) ? 0 : sinceDenial + 1;
      if (hint != null) {
        // "Not good" is bad news, and "no problem" is good.
        counts.merge(
            sinceDenial > 2 ? hint : hint.equals("pleased") ? "concerned" : "pleased",
            1,
            Integer::sum);
      }
    }
    if (text.contains("?!") || text.contains("!?")) {
      return Optional.of("surprised");
    }
    return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }
}
