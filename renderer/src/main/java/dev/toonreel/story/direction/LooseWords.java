package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import java.util.Optional;

/** Reads a noun that is about someone: a mood, a gesture, or a thing in hand. */
record LooseWords(PhraseBook book, Nouns nouns) {
  /** With {@code own}, the noun is surely that someone's, as in a line's brackets. */
  void read(Gloss gloss, Nominal words, boolean own) {
    Nominal noun =
        words
            .whole()
            .filter(
                whole ->
                    whole.is(WordList.EXPRESSIONS) || book.manner(whole.head().key()).isPresent())
            .orElse(words);
    Clause clause = gloss.clause;
    boolean held =
        clause
                .linked("in", "into", "under", "between", "over")
                .anyMatch(part -> part.is(WordList.HANDS))
            ? book.event(clause.verb(), clause.stems())
                .filter(event -> event.is(Sense.NOISE, Sense.VANISH))
                .isEmpty()
            : book.has(WordList.RESULTS, clause.typed())
                && !noun.opensWith(Part.ARTICLE, Part.INDEFINITE);
    if (held && !noun.is(WordList.EXPRESSIONS)) {
      nouns
          .carried(noun)
          .ifPresent(
              picture ->
                  gloss.deeds.add(
                      gloss
                          .deed(Act.HOLD, picture.image())
                          .done(
                              clause.linked("into").findAny().isPresent()
                                  ? How.USUAL
                                  : How.ALREADY)));
      return;
    }
    mood(noun)
        .ifPresent(
            mood -> {
              gloss.add(Act.MOOD, mood.value());
              gloss.near(mood.near());
            });
    book.deed(noun.head().key())
        .filter(
            meaning ->
                (own || noun.is(WordList.EXPRESSIONS))
                    && ((meaning.is(Sense.DOES) && book.manner(noun.head().key()).isEmpty())
                        || (meaning.is(Sense.MOOD) && !gloss.has(Act.MOOD))))
        .filter(
            meaning ->
                !book.isNoise(noun.head().verb()) || book.has(WordList.VOICED, noun.head().verb()))
        .ifPresent(
            meaning -> gloss.add(meaning.is(Sense.MOOD) ? Act.MOOD : Act.MOVE, meaning.value()));
  }

  private Optional<Meaning> mood(Nominal noun) {
    boolean alone = noun.words().size() == 1;
    return noun.words().stream()
        .flatMap(word -> book.manner(word.key()).stream())
        .findFirst()
        .or(() -> alone ? book.nearestMood(noun.text()) : Optional.empty())
        .filter(
            mood ->
                mood.is(Sense.MOOD)
                    && (alone
                        || noun.is(WordList.EXPRESSIONS)
                        || book.manner(noun.head().key()).isPresent()));
  }
}
