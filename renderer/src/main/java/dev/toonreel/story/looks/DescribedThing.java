package dev.toonreel.story.looks;

import dev.toonreel.library.lexicon.WordNet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Takes the noun of a head such as "a nervous raindrop" for a thing. */
record DescribedThing(Remark clause, Description found, Bestiary bestiary) {
  private static final Set<String> PORTIONS =
      Set.of(
          "slice",
          "piece",
          "bar",
          "loaf",
          "lump",
          "sheet",
          "grain",
          "bunch",
          "wedge",
          "head",
          "ball",
          "stalk",
          "blob",
          "strand",
          "drop",
          "speck",
          "ray",
          "beam",
          "molecule",
          "clove",
          "pile",
          "puff",
          "scoop",
          "chunk",
          "pair");

  private static final Set<String> ANIMATED =
      Set.of("talking", "sentient", "animated", "anthropomorphic", "cartoon");

  /** WordNet's fields of what a description cannot mean as something that a person has. */
  private static final Set<String> NATURE = Set.of("substance", "animal", "plant", "object");

  void read() {
    int last = clause.headEnd() - 1;
    boolean introduced =
        IntStream.range(0, last)
            .anyMatch(at -> DescriptionReader.ARTICLES.contains(clause.word(at)));
    String pair = clause.word(last - 1) + " " + clause.word(last);
    Bestiary.glyph(pair).ifPresent(found::cast);
    if (last >= 0
        && found.species == null
        && clause.word(last).length() > 1
        && (introduced || last == 0)) {
      // "A slice of pizza" is pizza.
      String portioned =
          PORTIONS.contains(clause.word(last)) && clause.word(last + 1).equals("of")
              ? clause.word(clause.size() - 1)
              : "";
      String noun = portioned.isEmpty() ? clause.word(last) : portioned;
      bestiary
          .thing(pair, false)
          .filter(each -> last > 0)
          .or(() -> bestiary.thing(portioned, false))
          .or(
              () ->
                  Bestiary.mascot(pair)
                      .or(() -> Bestiary.mascot(noun))
                      .filter(each -> introduced && !DescriptionReader.NUMBERS.contains(noun)))
          .or(() -> clause.colour(last).flatMap(shade -> bestiary.thing(shade + " " + noun, false)))
          .or(
              () ->
                  bestiary
                      .thing(clause.word(last), introduced)
                      .filter(
                          thing ->
                              thing.exact()
                                  || WordNet.NOUNS.isA(thing.words(), "organism")
                                  || !WordNet.NOUNS.isA(thing.words(), "person")))
          .or(
              () ->
                  Optional.of(noun)
                      .filter(
                          each ->
                              introduced
                                  && (clause.hasAny(ANIMATED) || Bestiary.isOnlyOf(noun, NATURE)))
                      .map(bestiary::standIn))
          .ifPresent(found::cast);
      found.listed = !introduced && found.species != null;
    }
  }
}
