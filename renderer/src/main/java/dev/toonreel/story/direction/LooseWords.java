package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import java.util.Optional;
import java.util.Set;

/**
 * Reads a noun that stands by itself after someone is named: a mood, a gesture, or a thing in hand.
 */
record LooseWords(PhraseBook book, Nouns nouns) {
  void read(Gloss gloss, Nominal subject, boolean bracketed) {
    Clause clause = gloss.clause;
    if (clause.linked("in|under").filter(part -> part.is(Part.BODY)).isPresent()) {
      nouns
          .handled(subject)
          .filter(Nouns.Picture::portable)
          .ifPresent(
              picture ->
                  gloss.deeds.add(gloss.deed(Act.HOLD, picture.image()).done(Deed.How.ALREADY)));
    } else {
      subject.words().stream()
          .flatMap(word -> book.manner(word.key()).stream())
          .findFirst()
          .or(
              () ->
                  subject.words().size() == 1 ? book.nearestMood(subject.text()) : Optional.empty())
          .filter(
              mood ->
                  mood.is(Sense.MOOD)
                      && (subject.words().size() == 1
                          || subject
                              .text()
                              .matches(
                                  ".*(?:voice|tone|face|look|smile|grin|expression|laugh|whisper)")
                          || book.manner(subject.head().key()).isPresent()))
          .ifPresent(
              mood -> {
                gloss.deeds.add(gloss.deed(Act.MOOD, mood.value()));
                gloss.near(mood.near());
              });
      Optional.of(subject.head().key())
          .filter(head -> bracketed)
          .flatMap(book::verb)
          .flatMap(verb -> book.deed(verb, Set.of()))
          .filter(
              meaning ->
                  (meaning.is(Sense.DOES, Sense.MOOD) && !book.isNoise(subject.head().key()))
                      || subject.head().key().matches("laugh|gasp"))
          .ifPresent(
              meaning ->
                  gloss.deeds.add(
                      gloss.deed(meaning.is(Sense.MOOD) ? Act.MOOD : Act.MOVE, meaning.value())));
    }
  }
}
