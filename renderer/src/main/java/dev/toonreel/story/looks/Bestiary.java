package dev.toonreel.story.looks;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.words.Words;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the body for a word that names an animal, a thing or one of the user's own characters. */
final class Bestiary {
  private static final Map<String, String> ANIMALS = Words.table("animals");
  private static final Map<String, String> GIVEAWAYS = Words.table("giveaways");
  private static final String NEAR = "near ";

  private final Library library;

  Bestiary(Library library) {
    this.library = library;
  }

  Optional<Description.Species> own(String words) {
    return library
        .find(Kind.BODY, words)
        .filter(pack -> !pack.builtIn())
        .map(pack -> new Description.Species(words, pack.id(), true));
  }

  /** Returns a body of the library that is no person, or else the animal's nearest relative. */
  Optional<Description.Species> animal(String words) {
    return own(words)
        .or(
            () ->
                library
                    .find(Kind.BODY, words)
                    .filter(
                        pack ->
                            Trait.of(words).stream()
                                .noneMatch(Set.of(Trait.HUMAN, Trait.CHILD)::contains))
                    .map(pack -> new Description.Species(words, pack.id(), true)))
        .or(
            () ->
                Optional.ofNullable(ANIMALS.getOrDefault(words, GIVEAWAYS.get(words)))
                    .map(
                        row ->
                            new Description.Species(
                                words, row.replace(NEAR, ""), !row.startsWith(NEAR))));
  }

  /**
   * Returns the picture of a thing, or of an animal that has no body.
   *
   * @param loosely whether a word that is not in our own lists is looked up, as a name should
   *     seldom be
   */
  Optional<Description.Species> thing(String words, boolean loosely) {
    Optional<Things.Match> match =
        loosely
            ? Things.find(words)
            : Things.named(words).map(thing -> new Things.Match(thing, true));
    return match
        .filter(
            found ->
                !found.thing().alive()
                    || !WordNet.NOUNS.isA(words, "person")
                    || WordNet.NOUNS.isA(words, "animal"))
        .map(found -> new Description.Species(words, found.thing().id(), found.exact()));
  }
}
