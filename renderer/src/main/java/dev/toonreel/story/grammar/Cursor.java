package dev.toonreel.story.grammar;

import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.function.Predicate;

/** A stretch of words that is being read, and what can be told of those near the next. */
final class Cursor {
  final PhraseBook book;
  final List<Lexeme> words;
  int next;

  Cursor(PhraseBook book, List<Lexeme> words) {
    this.book = book;
    this.words = words;
  }

  Lexeme take() {
    return words.get(next++);
  }

  boolean at(Part... parts) {
    return is(next, parts);
  }

  boolean is(int index, Part... parts) {
    return is(index, word -> word.is(parts));
  }

  boolean is(int index, WordList list) {
    return is(index, word -> word.isIn(list));
  }

  boolean is(int index, String key) {
    return is(index, word -> word.key().equals(key));
  }

  boolean is(int index, Predicate<Lexeme> test) {
    return index >= 0 && index < words.size() && test.test(words.get(index));
  }

  boolean ends(int index, String ending) {
    return is(index, word -> word.endsWith(ending));
  }

  boolean isListed(int index) {
    return is(index, Lexeme::isListed);
  }

  boolean isInflected(int index) {
    return is(index, Lexeme::isInflected);
  }

  boolean isManner(int index) {
    return is(index, word -> word.isContent() && book.manner(word.key()).isPresent());
  }

  boolean isNoun(int index) {
    return is(index, word -> word.isContent() && !word.isAdverb());
  }

  /** Tells whether an article, a pronoun or a name stands there. */
  boolean opensDefinitely(int index) {
    return is(index, word -> word.isDeterminer() || word.isPronoun() || word.is(Part.NAME));
  }

  boolean opensNominal(int index) {
    return isNoun(index) || opensDefinitely(index);
  }

  /** Reads on past any adverbs, amounts and quotations, and returns those that mean something. */
  List<Lexeme> adverbs() {
    // In "a little nervously", the first two words only tell how much.
    next += is(next, "a") && is(next + 1, "little") && is(next + 2, Lexeme::isAdverb) ? 2 : 0;
    int first = next;
    while (at(Part.FILLER, Part.MANNER, Part.SECONDS, Part.TIMES, Part.QUOTE)
        || is(next, Lexeme::isAdverb)) {
      next++;
    }
    return words.subList(first, next).stream().filter(word -> !word.is(Part.FILLER)).toList();
  }

  Nominal phrase(String link, List<Lexeme> named) {
    return new Nominal(link, book.lists(link), named);
  }
}
