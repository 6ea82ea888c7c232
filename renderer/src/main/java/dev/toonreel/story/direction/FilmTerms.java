package dev.toonreel.story.direction;

import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Things;
import dev.toonreel.source.Numbers;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** Reads what is asked of the film itself: shots, fades, pauses, the light and the weather. */
record FilmTerms(Knowledge known, Headings headings) {
  private static final int LONGEST = 4;

  /** A term may come after so many words: "a very slow zoom". */
  private static final int LATEST = 3;

  /** Finds the term that a clause opens with. */
  Optional<Meaning> find(Clause clause) {
    // What "pulls out" a thing, or has "eyes wide", is no camera.
    if (clause.linked("to").anyMatch(each -> each.is(WordList.LOGOS))
        || clause.subjects().stream().anyMatch(each -> each.is(Part.BODY))
        || clause
            .objects()
            .anyMatch(
                each ->
                    each.is(Part.IT)
                        || (each.opensWith(Part.INDEFINITE, Part.POSSESSIVE, Part.HER, Part.ARTICLE)
                            && each.words().size() > 1
                            && !each.hasLink("over")
                            && !known.nouns().isHere(each)))) {
      return Optional.empty();
    }
    List<String> words =
        clause.words().stream()
            .filter(word -> !word.is(Part.MANNER) && !word.isAdverb())
            .flatMap(
                word -> Stream.of((word.is(Part.NAME) ? "someone" : word.key()).split(" ", -1)))
            .toList();
    for (int length = LONGEST; length > 0; length--) {
      for (int first = 0; first <= LATEST && first + length <= words.size(); first++) {
        Optional<Meaning> term =
            known.book().cue(String.join(" ", words.subList(first, first + length)));
        if (term.isPresent()
            && (length > 1 || standsAlone(words, first))
            && words.subList(0, first).stream().noneMatch(this::isThing)) {
          return term;
        }
      }
    }
    // Whatever else the camera does, more is seen.
    return known
        .book()
        .cue("camera")
        .filter(
            any ->
                clause.subjects().stream()
                        .anyMatch(each -> Nouns.isUs(each) && each.text().equals("camera"))
                    && known
                        .book()
                        .event(clause.verb(), Set.of())
                        .filter(event -> event.is(Sense.NOISE) || event.value().equals("glow"))
                        .isEmpty());
  }

  /**
   * Tells whether a term is meant as one: in a line's brackets, "back to Ann" and "quiet" are the
   * speaker's.
   */
  boolean applies(Meaning term, Clause clause, SentenceReader.Context context, boolean named) {
    boolean bracket = context == SentenceReader.Context.BRACKET;
    if (context == SentenceReader.Context.TOLD) {
      return term.is(Sense.WEATHER, Sense.TIME, Sense.LIGHTS);
    } else if (term.is(Sense.WAIT)) {
      return !named
          && !(bracket
              && known
                  .book()
                  .manner(clause.words().get(clause.words().size() - 1).key())
                  .isPresent());
    }
    return !(bracket && term.is(Sense.SHOT) && clause.words().get(0).is(Part.LINK));
  }

  /** Returns how a shot finds someone, as in "cut to her on a bench". */
  Optional<Deed> posture(Gloss gloss) {
    return gloss
        .clause
        .linked(WordList.UPON)
        .filter(Nouns::isRestedOn)
        .findFirst()
        .map(
            part ->
                gloss
                    .deed(Nouns.isSpot(part, Spot.Kind.BED) ? Act.LIE : Act.SIT, "")
                    .done(How.ALREADY)
                    .toward(null, known.nouns().site(part).orElse(null)));
  }

  private boolean standsAlone(List<String> words, int index) {
    return index + 1 == words.size()
        || known.book().has(WordList.AFTER_TERMS, words.get(index + 1))
        || Numbers.isNumber(words.get(index + 1));
  }

  /** A laptop whose screen goes black, or a logo that fades in, is not the film. */
  private boolean isThing(String word) {
    Set<WordList> lists = known.book().lists(word);
    return lists.contains(WordList.LOGOS)
        || lists.contains(WordList.MUSIC)
        || (!lists.contains(WordList.FILM_THINGS) && Things.named(word).isPresent());
  }

  /**
   * Reads a term, and returns whom its shot is of. A cut to a place goes straight into the beats.
   */
  Optional<Persona> read(Meaning term, Gloss gloss, List<Beat> beats) {
    Clause clause = gloss.clause;
    gloss.near(term.near());
    Optional<Persona> whom = shownPerson(clause);
    for (Meaning.Effect step : term.steps()) {
      switch (step.sense()) {
        case SHOT ->
            beats.add(
                new Beat.Framing(
                    step.value(),
                    whom.orElse(null),
                    whom.isPresent() ? null : shownThing(clause).orElse(null),
                    gloss.at));
        case FADE, LIGHTS, WEATHER, TIME ->
            gloss.cue(Header.CAMERA, Words.key(step.sense().name()), step.value());
        case TRANSITION ->
            whom.ifPresentOrElse(
                who -> beats.add(new Beat.Framing("medium", who, null, gloss.at)),
                () -> headings.cutTo(step.value(), clause.span(), beats));
        case SOUND -> gloss.add(Act.SOUND, step.value());
        default ->
            gloss.pause(
                OptionalDouble.of(
                    clause
                        .amount(Part.SECONDS)
                        .orElse(
                            Numbers.isNumber(step.value())
                                ? Double.parseDouble(step.value())
                                : 1)));
      }
    }
    return whom;
  }

  private Optional<Persona> shownPerson(Clause clause) {
    Referents referents = known.referents();
    return Stream.concat(
            clause.words().stream().flatMap(word -> Stream.ofNullable(word.who())),
            clause.parts().stream()
                .flatMap(
                    part ->
                        part.is(Part.BODY)
                            ? referents.owner(part, List.of()).stream()
                            : referents
                                .find(part, List.of())
                                .filter(people -> !people.everyone())
                                .map(people -> people.who().get(0))
                                .stream()))
        .findFirst();
  }

  private Optional<Feature> shownThing(Clause clause) {
    return Stream.concat(clause.parts().stream(), clause.subjects().stream())
        .filter(part -> part.hasLink("on", "to", "of") || part.text().contains(" of "))
        .flatMap(part -> known.nouns().site(part).stream())
        .findFirst();
  }
}
