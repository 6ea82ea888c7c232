package dev.toonreel.story.looks;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the body for a word that names an animal, a thing or one of the user's own characters. */
final class Bestiary {
  private static final Map<String, String> ANIMALS = Words.table("animals");
  private static final Map<String, String> GIVEAWAYS = Words.table("giveaways");
  private static final Map<String, String> ABROAD = Words.table("abroad");
  private static final Map<String, String> MASCOTS = Words.table("mascots");
  private static final String NEAR = "near ";
  private static final String NAMED = "named ";
  private static final Pattern GLYPH = Pattern.compile("(?:letter|number|digit|numeral) (\\w+)");
  private static final List<String> BLOBS =
      List.of("blue_blob", "green_blob", "purple_blob", "pink_blob", "yellow_blob", "red_blob");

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
                Stream.of(words, words.replaceFirst("(?<=ling|let|ten|ick)s$", ""))
                    .flatMap(
                        word -> Stream.of(ANIMALS, GIVEAWAYS, ABROAD).map(table -> table.get(word)))
                    .filter(Objects::nonNull)
                    .findFirst()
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

  /** Tells whether a word, with its accents, is an animal's name abroad: León, but not Leon. */
  static boolean isAbroad(String word) {
    return ABROAD.containsKey(word);
  }

  /** Returns what plays something that has no picture, such as oxygen or the number seven. */
  static Optional<Description.Species> mascot(String words) {
    return Optional.ofNullable(MASCOTS.get(words))
        .filter(row -> !row.startsWith(NAMED))
        .map(row -> new Description.Species(words, row, true));
  }

  /** Returns the animal that alone bears a name, such as Whiskers. */
  static Optional<Description.Species> pet(String name) {
    return Optional.ofNullable(MASCOTS.get(name))
        .filter(row -> row.startsWith(NAMED))
        .map(row -> new Description.Species(name, row.replace(NAMED, ""), true));
  }

  /** Returns the shape that ends some words, as in "the letter B" and "number seven". */
  static Optional<Description.Species> glyph(String words) {
    return GLYPH
        .matcher(words)
        .results()
        .filter(found -> found.end() == words.length())
        .flatMap(
            found ->
                Stream.of(
                    "letter " + found.group(1),
                    "number " + found.group(1),
                    MASCOTS.getOrDefault(found.group(1), "")))
        .filter(id -> id.matches("(?:letter|number).+"))
        .flatMap(id -> Things.named(id).stream())
        .findFirst()
        .map(thing -> new Description.Species(words, thing.id(), true));
  }

  /** Returns the best that there is for a noun that is surely no person. */
  Description.Species standIn(String noun) {
    String body =
        WordNet.NOUNS.isA(noun, "animal")
            ? WordNet.NOUNS.kinds(noun).stream()
                .flatMap(kind -> animal(kind).stream())
                .map(Description.Species::body)
                .findFirst()
                .orElse("monster")
            : WordNet.NOUNS.isA(noun, "vascular plant")
                ? "potted_plant"
                : WordNet.NOUNS.isA(noun, "device") || WordNet.NOUNS.isA(noun, "appliance")
                    ? "appliance"
                    : BLOBS.get(Math.floorMod(noun.hashCode(), BLOBS.size()));
    return new Description.Species(noun, body, false);
  }

  /** Tells whether a noun usually lies in one of some fields, and no one is ever called it. */
  static boolean isOnlyOf(String noun, Set<String> fields) {
    return fields.contains(WordNet.NOUNS.field(noun))
        && !WordNet.NOUNS.fields(noun).contains("person");
  }

  /** Returns the thing that has a name of several words, whatever each means: a coffee maker. */
  Optional<Description.Species> compound(String words) {
    return Optional.of(words)
        .filter(
            each ->
                each.contains(" ")
                    && own(each).isEmpty()
                    && Trait.of(each).isEmpty()
                    && library.wardrobe().role(each).isEmpty())
        .flatMap(Things::named)
        .filter(thing -> !thing.alive() && !thing.hasFace())
        .map(thing -> new Description.Species(words, thing.id(), true));
  }

  static boolean isGiveaway(String word) {
    return GIVEAWAYS.containsKey(word);
  }
}
