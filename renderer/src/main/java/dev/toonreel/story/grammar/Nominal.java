package dev.toonreel.story.grammar;

import dev.toonreel.story.screenplay.Span;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Someone or something that a clause names, with the word that links it to the verb.
 *
 * @param link such as {@code to}; empty for a subject or an object
 * @param words from its article to its noun, and on through any "of"; none for a particle such as
 *     "up"
 */
public record Nominal(String link, List<Lexeme> words) {
  /** These go with the verb, so in "picks up the mug" the mug is its object. */
  private static final Set<String> PARTICLES =
      Set.of("up", "down", "out", "off", "away", "back", "aside", "over");

  public boolean isEmpty() {
    return words.isEmpty();
  }

  public boolean isObject() {
    return !isEmpty() && (link.isEmpty() || PARTICLES.contains(link));
  }

  public boolean hasLink(String choices) {
    return !link.isEmpty() && ("|" + choices + "|").contains("|" + link + "|");
  }

  /** Returns the word that it is about: its last before any "of". */
  public Lexeme head() {
    int of =
        IntStream.range(1, words.size())
            .filter(i -> words.get(i).is(Lexeme.Part.LINK))
            .findFirst()
            .orElse(words.size());
    return words.get(of - 1);
  }

  public boolean is(Lexeme.Part... parts) {
    return !isEmpty() && head().is(parts);
  }

  public boolean opensWith(Lexeme.Part... parts) {
    return !isEmpty() && words.get(0).is(parts);
  }

  /** Tells whether it is said to be someone's: "her mug". */
  public boolean isOwned() {
    return words.size() > 1
        && opensWith(Lexeme.Part.POSSESSIVE, Lexeme.Part.OWNER, Lexeme.Part.HER);
  }

  /** Returns its words without the articles. */
  public String text() {
    return words.stream()
        .filter(word -> !word.isDeterminer() && !word.is(Lexeme.Part.HER))
        .map(Lexeme::key)
        .collect(Collectors.joining(" "));
  }

  public Span span() {
    return words.get(0).span().through(words.get(words.size() - 1).span());
  }
}
