package dev.toonreel.story.direction;

import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads how a clause is done: its moods, its pace and its way, from adverbs, adjectives and "with a
 * sigh".
 */
final class Manners {
  private static final double QUICKLY = 1.5;
  private static final double SLOWLY = 0.6;

  private final List<Meaning> meanings = new ArrayList<>();

  /** The phrases that are manners, and so no objects. */
  private final Set<Nominal> used = new HashSet<>();

  private final Set<String> words = new HashSet<>();

  Manners(Clause clause, PhraseBook book) {
    for (Lexeme word : clause.manners()) {
      if (word.is(Part.OPEN, Part.MANNER)) {
        book.manner(word.key())
            .or(
                () ->
                    word.is(Part.OPEN)
                            && book.deed(clause.verb(), Set.of())
                                .filter(
                                    deed -> !deed.is(Sense.SPEAK, Sense.LOOK, Sense.MOOD, Sense.BE))
                                .isEmpty()
                        ? book.nearestMood(word.key())
                        : Optional.empty())
            .ifPresent(meanings::add);
      }
    }
    for (Nominal part : clause.parts()) {
      manner(part, clause, book)
          .ifPresent(
              meaning -> {
                meanings.add(meaning);
                used.add(part);
              });
    }
    if (clause.is(Clause.Mode.PASSIVE) || clause.is(Clause.Mode.PARTICIPLE)) {
      book.manner(clause.typed()).ifPresent(meanings::add);
    }
    clause
        .manners()
        .forEach(
            word -> Stream.of(word.key().split(" ", -1)).map(Words::stems).forEach(words::addAll));
  }

  private static Optional<Meaning> manner(Nominal part, Clause clause, PhraseBook book) {
    if (part.isEmpty()) {
      return part.hasLink("aside") && clause.verb().isEmpty()
          ? book.manner(part.link())
          : Optional.empty();
    } else if (!part.is(Part.OPEN, Part.BODY)) {
      return Optional.empty();
    }
    if (part.link().isEmpty() && part.isBare()) {
      return adjective(part.head().key(), clause, book);
    }
    // "With a proud smile" is pride, but "gives him a sad look" is still a look.
    Optional<Meaning> told =
        part.words().stream()
            .filter(
                word ->
                    part.is(WordList.EXPRESSIONS)
                        && (part.hasLink("with", "in") || !part.is(WordList.GLANCES)))
            .flatMap(
                word ->
                    book
                        .manner(word.key())
                        .or(
                            () ->
                                part.hasLink("in")
                                        && word.is(Part.OPEN)
                                        && !word.equals(part.head())
                                    ? book.nearestMood(word.key())
                                    : Optional.empty())
                        .stream())
            .filter(each -> each.is(Sense.MOOD))
            .findFirst();
    return told.isPresent() || !part.hasLink(WordList.FELT_WITH) ? told : feeling(part, book);
  }

  /** "Falls flat" and "bows low" tell of no mood. */
  private static Optional<Meaning> adjective(String word, Clause clause, PhraseBook book) {
    boolean seems = clause.hasVerb(WordList.SEEMING);
    boolean describes =
        seems
            || clause.verb().isEmpty()
            || clause.hasVerb(WordList.BECOMING)
            || clause.hasVerb(WordList.POSING);
    return word.equals("left") || word.equals("right")
        ? Optional.of(Meaning.of(Sense.WAY, word))
        : book.manner(word)
            .map(
                meaning ->
                    describes || !meaning.is(Sense.MOOD) ? meaning : Meaning.of(Sense.WAY, ""))
            .or(
                () ->
                    seems && clause.parts().size() == 1
                        ? book.nearestMood(word)
                        : Optional.empty());
  }

  /** Reads "in horror" and "with a sigh". */
  private static Optional<Meaning> feeling(Nominal part, PhraseBook book) {
    String head = part.head().key();
    return book.manner(head)
        .filter(each -> each.is(Sense.MOOD))
        .or(
            () ->
                book.deed(head)
                    .filter(
                        each -> each.is(Sense.MOOD, Sense.DOES) && part.opensWith(Part.INDEFINITE))
                    .filter(
                        each ->
                            (part.is(WordList.GESTURES) && part.words().size() > 2)
                                || Things.named(head).filter(Thing::portable).isEmpty()));
  }

  /** Tells whether any of some words is in one of its set phrases. */
  boolean shares(List<String> others) {
    return !Collections.disjoint(words, others);
  }

  boolean isEmpty() {
    return meanings.isEmpty();
  }

  boolean holds(Nominal part) {
    return used.contains(part);
  }

  boolean isNear() {
    return meanings.stream().anyMatch(Meaning::near);
  }

  /** Returns the moods and gestures. "Slowly" is a mood only where nothing is done slowly. */
  Stream<Meaning.Effect> steps(boolean alone) {
    return meanings.stream()
        .filter(meaning -> alone || !meaning.is(Sense.SLOWLY, Sense.QUICKLY, Sense.WAY))
        .flatMap(meaning -> meaning.steps().stream())
        .filter(step -> !Set.of(Sense.WAY, Sense.QUICKLY, Sense.SLOWLY).contains(step.sense()));
  }

  double pace() {
    return meanings.stream().anyMatch(each -> each.is(Sense.QUICKLY))
        ? QUICKLY
        : meanings.stream().anyMatch(each -> each.is(Sense.SLOWLY)) ? SLOWLY : 1;
  }

  /** Returns the first of these ways that it names; else nothing. */
  String way(String... ways) {
    return meanings.stream()
        .filter(each -> each.is(Sense.WAY))
        .map(Meaning::value)
        .filter(List.of(ways)::contains)
        .findFirst()
        .orElse("");
  }

  boolean goes(String... ways) {
    return !way(ways).isEmpty();
  }

  /** Returns the mood that any of a few words names, as an adverb or as a verb. */
  static Optional<String> moodOf(Span words, PhraseBook book) {
    return Stream.of(Words.key(words.text()).split("[ ,]+", -1))
        .flatMap(
            word ->
                book
                    .manner(word)
                    .filter(manner -> word.endsWith("ly"))
                    .or(() -> book.deed(word))
                    .stream())
        .filter(meaning -> meaning.is(Sense.MOOD))
        .map(Meaning::value)
        .findFirst();
  }
}
