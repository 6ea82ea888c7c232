package dev.toonreel.story.direction;

import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import java.util.ArrayList;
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

  Manners(Clause clause, PhraseBook book) {
    for (Lexeme word : clause.manners()) {
      if (word.is(Part.OPEN, Part.MANNER)) {
        book.manner(word.key())
            .or(() -> word.is(Part.OPEN) ? book.nearestMood(word.key()) : Optional.empty())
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
  }

  private static Optional<Meaning> manner(Nominal part, Clause clause, PhraseBook book) {
    if (part.isEmpty()) {
      return part.hasLink("aside") && clause.verb().isEmpty()
          ? book.manner(part.link())
          : Optional.empty();
    } else if (!part.is(Part.OPEN, Part.BODY)) {
      return Optional.empty();
    }
    String head = part.head().key();
    if (part.link().isEmpty()
        && part.text().replaceFirst("^little ", "").equals(head)
        && (!part.opensWith(Part.ARTICLE, Part.INDEFINITE, Part.POSSESSIVE, Part.HER)
            || part.text().startsWith("little "))) {
      // "Falls flat" and "bows low" tell of no mood.
      boolean linking =
          clause.verb().matches("be|look|sound|appear|get|grow|turn|go|sit|stand|lie|wait|wake|");
      return book.manner(head)
          .map(meaning -> linking || !meaning.is(Sense.MOOD) ? meaning : Meaning.of(Sense.WAY, ""))
          .or(
              () ->
                  head.matches("left|right")
                      ? Optional.of(Meaning.of(Sense.WAY, head))
                      : clause.verb().matches("be|look|sound|appear")
                          ? book.nearestMood(head)
                          : Optional.empty());
    } else if (head.matches("look|expression|face|voice|tone|smile|grin|frown|glance")) {
      Optional<Meaning> told =
          part.words().stream()
              .flatMap(word -> book.manner(word.key()).stream())
              .filter(each -> each.is(Sense.MOOD))
              .findFirst();
      if (told.isPresent() && (part.hasLink("with|in") || !head.matches("look|glance"))) {
        return told;
      }
    }
    return part.hasLink("with|in|through")
        ? book.manner(head)
            .filter(each -> each.is(Sense.MOOD))
            .or(
                () ->
                    book.verb(head)
                        .filter(
                            verb ->
                                part.opensWith(Part.INDEFINITE)
                                    && Things.named(head).filter(Thing::portable).isEmpty())
                        .flatMap(verb -> book.deed(verb, Set.of()))
                        .filter(each -> each.is(Sense.MOOD, Sense.DOES)))
        : Optional.empty();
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
        .filter(meaning -> alone || !meaning.is(Sense.SLOWLY))
        .flatMap(meaning -> meaning.steps().stream())
        .filter(step -> !Set.of(Sense.WAY, Sense.QUICKLY, Sense.SLOWLY).contains(step.sense()));
  }

  double pace() {
    return meanings.stream().anyMatch(each -> each.is(Sense.QUICKLY))
        ? QUICKLY
        : meanings.stream().anyMatch(each -> each.is(Sense.SLOWLY)) ? SLOWLY : 1;
  }

  /** Returns the first of these ways, which are parted by bars, that it names; else nothing. */
  String way(String ways) {
    return meanings.stream()
        .filter(each -> each.is(Sense.WAY) && each.value().matches(ways))
        .map(Meaning::value)
        .findFirst()
        .orElse("");
  }
}
