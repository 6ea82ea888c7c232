package dev.toonreel.story.grammar;

import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Someone or something that a clause names, with the word that links it to the verb.
 *
 * @param link such as {@code to}; empty for a subject or an object
 * @param linkLists the lists that have its link
 * @param words from its article to its noun, and on through any "of"; none for a particle such as
 *     "up"
 */
public record Nominal(String link, Set<WordList> linkLists, List<Lexeme> words) {
  public boolean isEmpty() {
    return words.isEmpty();
  }

  /** A particle goes with the verb, so in "picks up the mug" the mug is its object. */
  public boolean isObject() {
    return !isEmpty() && (link.isEmpty() || hasLink(WordList.PARTICLES));
  }

  public boolean hasLink(WordList list) {
    return linkLists.contains(list);
  }

  public boolean hasLink(String... choices) {
    return List.of(choices).contains(link);
  }

  /** Returns the word that it is about: its last before any "of". */
  public Lexeme head() {
    int of =
        IntStream.range(1, words.size())
            .filter(i -> words.get(i).key().equals("of"))
            .findFirst()
            .orElse(words.size());
    return words.get(of - 1);
  }

  public boolean is(Lexeme.Part... parts) {
    return !isEmpty() && head().is(parts);
  }

  public boolean is(WordList list) {
    return !isEmpty() && head().isIn(list);
  }

  public boolean mentions(WordList list) {
    return words.stream().anyMatch(word -> word.isIn(list));
  }

  public boolean opensWith(Lexeme.Part... parts) {
    return !isEmpty() && words.get(0).is(parts);
  }

  /** Tells whether it is said to be someone's: "her mug". */
  public boolean isOwned() {
    return words.size() > 1
        && opensWith(Lexeme.Part.POSSESSIVE, Lexeme.Part.OWNER, Lexeme.Part.HER);
  }

  /** Tells whether it is one word with no article, or "a little" before one, as an adjective is. */
  public boolean isBare() {
    return words.size() == 1
        || (words.size() == 3 && words.get(1).key().equals("little") && !isOwned());
  }

  /** Returns its words without the articles. */
  public String text() {
    return words.stream()
        .filter(word -> !word.isDeterminer() && !word.is(Lexeme.Part.HER))
        .map(Lexeme::key)
        .collect(Collectors.joining(" "));
  }

  /**
   * Returns what it may be called, the fullest first: its text, its last two words, and its head.
   */
  public Stream<String> names() {
    List<String> all = List.of(text().split(" ", -1));
    return Stream.of(
            text(),
            String.join(" ", all.subList(Math.max(0, all.size() - 2), all.size())),
            head().key())
        .distinct();
  }

  public Span span() {
    return words.get(0).span().through(words.get(words.size() - 1).span());
  }

  /** Returns what follows its "of": the apple, of "a bite of the apple". */
  public Optional<Nominal> whole() {
    int head = words.indexOf(head());
    return head + 2 < words.size()
        ? Optional.of(new Nominal(link, linkLists, words.subList(head + 2, words.size())))
        : Optional.empty();
  }
}
