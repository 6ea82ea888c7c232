package dev.toonreel.story.looks;

import dev.toonreel.library.lexicon.WordNet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Takes a name that is no person's for a thing.
 *
 * @param common whether it is written as a common noun is
 */
record NamedThing(List<String> words, boolean common, Description found, Bestiary bestiary) {
  /** WordNet's fields whose longer words are no one's name. */
  private static final Set<String> MATTER =
      Set.of("substance", "body", "phenomenon", "animal", "object", "process", "feeling");

  /** And those whose words are things too, in a cast of things. */
  private static final Set<String> STUFF =
      Set.of(
          "substance",
          "body",
          "phenomenon",
          "animal",
          "plant",
          "food",
          "object",
          "artifact",
          "feeling");

  private static final int LONGEST_CHANCE_NAME = 6;

  /**
   * Casts the thing, if there is one.
   *
   * @param loosely whether a word that is not in our own lists is looked up
   */
  void read(boolean amongThings, boolean loosely) {
    String last = words.get(words.size() - 1);
    boolean titled = words.size() > 1 && Trait.TITLE.isIn(words.get(0));
    String all = String.join(" ", words);
    boolean surname = Trait.SURNAME.isIn(last);
    // No one is called Forklift, Vending Machine or Dragonfly by chance.
    boolean surely =
        (all.length() > 5 && WordNet.NOUNS.isOnly(all, "artifact"))
            || (words.size() > 1 && Bestiary.isOnlyOf(all, STUFF))
            || (!surname && all.length() > LONGEST_CHANCE_NAME && Bestiary.isOnlyOf(all, MATTER));
    if (surely || !(words.size() > 1 && surname)) {
      // One and Two are often people.
      Optional<Description.Species> mascot =
          Bestiary.mascot(all).filter(any -> loosely || !all.matches("one|two|three|four"));
      mascot
          .or(() -> bestiary.thing(all, surely))
          .or(
              () ->
                  endsInItsNoun(titled || loosely)
                      ? noun(last, loosely && !titled)
                      : Optional.empty())
          .ifPresent(found::cast);
    }
    if (surely
        || ((amongThings || (loosely && WordNet.NOUNS.isA(last, "vascular plant")))
            && !titled
            && !surname
            && Bestiary.isOnlyOf(last, STUFF))) {
      found.cast(bestiary.standIn(surely ? all : last));
    }
  }

  /** A number at the end of a name only counts its bearers: Voice Two. */
  private Optional<Description.Species> noun(String last, boolean loosely) {
    return Bestiary.mascot(last)
        .filter(each -> !each.body().startsWith("number"))
        .or(() -> bestiary.thing(last, loosely));
  }

  /** Tells whether what stands before the last word only describes it, as in Smart Fridge. */
  private boolean endsInItsNoun(boolean anyway) {
    String first = words.get(0);
    return anyway
        || common
        || words.size() == 1
        || found.role != null
        || !Trait.of(first).isEmpty()
        || Dyes.isShade(first)
        || first.endsWith("'s")
        || (!Trait.SURNAME.isIn(first)
            && (!WordNet.ADJECTIVES.bases(first).isEmpty() || Bestiary.isOnlyOf(first, STUFF)));
  }
}
