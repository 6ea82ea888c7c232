package dev.toonreel.story.direction;

import dev.toonreel.library.Wardrobe;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds who or what a clause is aimed at. */
record Aims(Gloss gloss, Manners manners, Referents referents, Nouns nouns) {
  Stream<Nominal> objects() {
    return gloss.clause.objects().filter(part -> !manners.holds(part));
  }

  /** Returns the phrases that have one of these links; with an empty one, the objects too. */
  Stream<Nominal> linked(String links) {
    return gloss.clause.parts().stream()
        .filter(
            part ->
                !part.isEmpty()
                    && !manners.holds(part)
                    && (part.hasLink(links) || (links.startsWith("|") && part.isObject())));
  }

  /** Returns the one person that some words mean. Someone's shoulder is that someone. */
  Optional<Persona> person(Nominal words) {
    if (words.is(Part.BODY)) {
      return words.opensWith(Part.OWNER) || isAnothers(words)
          ? referents.owner(words, gloss.actors)
          : Optional.empty();
    }
    return referents
        .find(words, gloss.actors)
        .filter(people -> !people.everyone() && people.who().size() == 1)
        .map(people -> people.who().get(0));
  }

  /** "Her hand" is the actor's own, unless the actor cannot be "her". */
  private boolean isAnothers(Nominal words) {
    return referents
        .owner(words, List.of())
        .filter(owner -> !gloss.actors.contains(owner))
        .isPresent();
  }

  Optional<Persona> whom(String links) {
    return linked(links).flatMap(part -> person(part).stream()).findFirst();
  }

  Optional<Feature> where(String links) {
    return linked(links)
        .filter(part -> person(part).isEmpty() && !nouns.isHere(part))
        .flatMap(part -> nouns.site(part).stream())
        .findFirst();
  }

  /** Returns a deed aimed at the first person or thing with one of these links. */
  Optional<Deed> aimed(Deed deed, String links) {
    for (Nominal part : linked(links).toList()) {
      Optional<Deed> aimed =
          person(part)
              .map(who -> deed.toward(who, null))
              .or(
                  () ->
                      nouns.isHere(part) && !part.head().key().equals("screen")
                          ? Optional.empty()
                          : nouns.site(part).map(site -> deed.toward(null, site)));
      if (aimed.isPresent()) {
        Optional.ofNullable(aimed.get().where()).ifPresent(nouns::remember);
        return aimed;
      }
    }
    return Optional.empty();
  }

  /** Returns the objects that are no people, nor parts of one. */
  Stream<Nominal> things() {
    return objects()
        .filter(
            part ->
                part.is(Part.IT, Part.THEY)
                    || (part.is(Part.OPEN) && person(part).isEmpty() && !nouns.isHere(part)));
  }

  /** Returns the words beside the verb, as the phrase book asks for them. */
  Set<String> beside(Wardrobe wardrobe) {
    Set<String> words = new HashSet<>();
    for (Nominal part : gloss.clause.parts()) {
      // Where a thing is taken from is no part of the phrase.
      if (part.hasLink("out of|with|under") && !part.isEmpty() && things().findAny().isPresent()) {
        continue;
      }
      words.addAll(List.of(part.link().split(" ", -1)));
      if (part.hasLink("in|into|on")
          && !part.isEmpty()
          && gloss.clause.verb().matches("pop|burst|break|peek|come|walk|run|turn")) {
        // "Walks on the grass" is not "walks on".
        words.remove(part.is(Part.OPEN) && gloss.clause.verb().equals("turn") ? "" : "on");
      }
      part.words().stream()
          .filter(word -> !word.is(Part.NAME))
          .forEach(word -> words.addAll(Words.stems(word.is(Part.SELF) ? "self" : word.key())));
      if (part.isObject()
          || part.hasLink("after")
          || (part.hasLink("to") && !part.isEmpty() && things().findAny().isPresent())) {
        words.add(person(part).isPresent() && !part.is(Part.BODY) ? "someone" : "");
      }
    }
    gloss.clause.manners().stream()
        .filter(word -> word.is(Part.MANNER))
        .forEach(
            word ->
                List.of(word.key().split(" ", -1))
                    .forEach(each -> words.addAll(Words.stems(each))));
    if (things()
            .anyMatch(
                part ->
                    (part.link().isEmpty()
                            && (part.words().size() > 1 || !gloss.clause.verb().equals("turn")))
                        || nouns.picture(part).isPresent()
                        || part.is(Part.IT))
        || (gloss.clause.verb().equals("turn") && linked("on").findAny().isPresent())) {
      words.add("something");
    }
    List<Nominal> named = linked("|on|onto|into|in|to|from").toList();
    if (named.size() == 1 && garment(named.get(0), wardrobe).isPresent()) {
      words.add("garment");
    }
    return words;
  }

  static Optional<WardrobeItem> garment(Nominal words, Wardrobe wardrobe) {
    return words.is(Part.OPEN)
        ? Stream.of(
                words.text(),
                words.text().replaceFirst(".* (?=\\S+ \\S+$)", ""),
                words.head().key())
            .flatMap(name -> wardrobe.find(name).stream())
            .findFirst()
        : Optional.empty();
  }
}
