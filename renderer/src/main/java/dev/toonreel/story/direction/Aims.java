package dev.toonreel.story.direction;

import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds who or what a clause is aimed at. */
record Aims(Gloss gloss, Manners manners, Referents referents, Nouns nouns) {
  private Stream<Nominal> phrases() {
    return gloss.clause.parts().stream().filter(part -> !part.isEmpty() && !manners.holds(part));
  }

  Stream<Nominal> objects() {
    return phrases().filter(Nominal::isObject);
  }

  Stream<Nominal> linked(WordList links) {
    return phrases().filter(part -> part.hasLink(links));
  }

  Stream<Nominal> linked(String... links) {
    return phrases().filter(part -> part.hasLink(links));
  }

  /** Returns the objects, and the phrases that have one of these links. */
  Stream<Nominal> objectsOr(WordList links) {
    return phrases().filter(part -> part.isObject() || part.hasLink(links));
  }

  Stream<Nominal> objectsOr(String... links) {
    return phrases().filter(part -> part.isObject() || part.hasLink(links));
  }

  /** Returns the objects that are no people, nor parts of one. */
  Stream<Nominal> things() {
    return objects()
        .filter(
            part ->
                part.is(Part.IT, Part.THEY)
                    || (part.is(Part.OPEN) && person(part).isEmpty() && !nouns.isHere(part)));
  }

  /** Returns those that no particle stands before: not the hill of "rolls down the hill". */
  Stream<Nominal> directThings() {
    return things().filter(part -> part.link().isEmpty());
  }

  boolean hasThing() {
    return things().findAny().isPresent();
  }

  /** Returns the one person that some words mean. Someone's shoulder is that someone. */
  Optional<Persona> person(Nominal words) {
    if (words.is(Part.BODY)) {
      return words.opensWith(Part.OWNER) || isAnothers(words)
          ? referents.owner(words, gloss.actors)
          : Optional.empty();
    }
    // In "they all watch her", she is one of them.
    return referents
        .find(words, gloss.actors)
        .or(() -> gloss.actors.size() > 2 ? referents.find(words, List.of()) : Optional.empty())
        .filter(people -> !people.everyone() && people.who().size() == 1)
        .map(people -> people.who().get(0));
  }

  /** "Her hand" is the actor's own, unless the actor cannot be "her". */
  private boolean isAnothers(Nominal words) {
    return gloss.actors.stream().noneMatch(who -> referents.mayOwn(who, words));
  }

  Optional<Persona> whom(Stream<Nominal> phrases) {
    return phrases.flatMap(part -> person(part).stream()).findFirst();
  }

  Optional<Feature> where(Stream<Nominal> phrases) {
    return phrases
        .filter(part -> person(part).isEmpty() && !nouns.isHere(part))
        .flatMap(part -> nouns.site(part).stream())
        .findFirst();
  }

  /** Returns a deed aimed at the first person or thing among some phrases. */
  Optional<Deed> aimed(Deed deed, Stream<Nominal> phrases) {
    Optional<Deed> aimed =
        phrases
            .flatMap(
                part ->
                    person(part)
                        .map(who -> deed.toward(who, null))
                        .or(
                            () ->
                                nouns
                                    .site(part)
                                    .filter(
                                        site -> !nouns.isHere(part) || site.is(WordList.MONITORS))
                                    .map(site -> deed.toward(null, site)))
                        .stream())
            .findFirst();
    aimed.map(Deed::where).ifPresent(nouns::remember);
    return aimed;
  }

  /** Returns the thing of which a part is named: the chair, of "the arms of the chair". */
  Nominal whole(Nominal words) {
    return words.is(Part.BODY) || words.is(WordList.POSITIONS)
        ? words.whole().orElse(words)
        : words;
  }
}
