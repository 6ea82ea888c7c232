package dev.toonreel.story.looks;

import dev.toonreel.library.Role;
import dev.toonreel.library.Wardrobe;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.story.words.Words;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Adds what a name tells to a description: its titles, and the role or animal that it is. A surname
 * tells nothing.
 */
final class NameReader {
  private static final Map<String, String> GIVEN = Words.table("given-names");

  /** A Man with Dog is no dog, and a Voice on Phone no phone. */
  private static final String ASIDE = "(?is)(?<=\\S) (?:with|in|on|at|from) .*";

  private static final Set<String> FAMOUS =
      Set.of(
          "queen", "king", "emperor", "empress", "pharaoh", "inventor", "scientist", "astronaut");

  private final String whole;
  private final List<String> words;

  /** Whether it is written as a common noun is: "the paper clip". */
  private final boolean common;

  private final Description found;
  private final Wardrobe wardrobe;
  private final Bestiary bestiary;

  NameReader(String name, Description found, Wardrobe wardrobe, Bestiary bestiary) {
    this.words =
        Remark.split(name.replaceFirst(ASIDE, "")).stream()
            .filter(
                word ->
                    !word.matches("\\d+|the|#.*")
                        && (word.length() > 1 || !Character.isLetter(word.charAt(0))))
            .toList();
    this.whole = String.join(" ", Remark.split(name));
    this.common = name.matches("[Tt]he .* \\p{Ll}++");
    this.found = found;
    this.wardrobe = wardrobe;
    this.bestiary = bestiary;
  }

  /**
   * Reads the name.
   *
   * @param pronoun what the script calls its bearer; empty if nothing
   * @param amongThings whether others of the cast are things, so that a rarer noun may be one too
   */
  void read(String pronoun, boolean amongThings) {
    if (found.listed && isOfPerson() && found.species != null && !isLiving(found.species.words())) {
      found.species = null;
    }
    boolean described =
        !found.roleWords.isEmpty()
            || found.is(Trait.HUMAN)
            || found.is(Trait.ADULT)
            || found.is(Trait.TEEN);
    boolean human = found.is(Trait.HUMAN);
    Optional<Description.Species> compound = bestiary.compound(String.join(" ", words));
    if (!described && found.species == null && compound.isPresent()) {
      found.cast(compound.get());
      Trait.of(pronoun).forEach(found::add);
      return;
    }
    boolean known = false;

    if (!described) {
      Bestiary.glyph(amongThings && whole.matches("\\p{L}|\\d+") ? "letter " + whole : whole)
          .ifPresent(found::cast);
    }
    if (!described && !words.isEmpty()) {
      Bestiary.pet(words.get(words.size() - 1)).ifPresent(found::cast);
    }
    boolean mascot = isMascot();
    if (mascot && words.get(0).equals("captain")) {
      wardrobe.role("superhero").ifPresent(hero -> found.cast(hero, ""));
    }

    for (int from = 0; from < words.size(); from++) {
      for (int end = Math.min(words.size(), from + 3); end > from; end--) {
        String phrase = String.join(" ", words.subList(from, end));
        if (!isPersonal(phrase, from) && take(phrase, end, human)) {
          known |= end == words.size();
          from = end - 1;
          break;
        }
      }
    }
    Trait.of(pronoun).forEach(found::add);
    if (!known && !described && found.role == null && found.species == null) {
      readFame();
    }
    Optional<String> given =
        words.stream().limit(2).map(NameReader::given).flatMap(Optional::stream).findFirst();
    bestiary.own(String.join(" ", words)).ifPresent(found::cast);
    if (given.isEmpty() && !words.isEmpty()) {
      narrow(words.get(words.size() - 1));
    }
    if (!known
        && !described
        && given.isEmpty()
        && found.species == null
        && (found.role == null || (mascot && amongThings))
        && !words.isEmpty()) {
      new NamedThing(words, common, found, bestiary)
          .read(
              amongThings,
              amongThings || (found.puzzling && isLiving(words.get(words.size() - 1))));
    }
    if (amongThings
        && !known
        && !human
        && given.isEmpty()
        && words.size() == 1
        && !Trait.SURNAME.isIn(whole)) {
      // Among planets, Jupiter is one, though he works as a bouncer.
      bestiary.thing(whole, false).ifPresent(found::cast);
    }
    given.map(Trait::of).orElse(Set.of()).forEach(found::add);
    if (given.isEmpty()
        && found.species == null
        && !words.isEmpty()
        && (!known || isForeignJob())) {
      // Watchman tells, and so do a and o in most languages that end given names so.
      if (words.get(words.size() - 1).matches(".{3,}(?:(?<!wo|hu)man|boy)")) {
        found.add(Trait.HE);
      } else if (words.get(0).endsWith("a")
          || words
              .get(words.size() - 1)
              .matches(".+(?:woman|girl|lady|erin|euse|trice|ière|ienne)")) {
        found.add(Trait.SHE);
      } else if (words.get(0).endsWith("o")) {
        found.add(Trait.HE);
      }
    }
  }

  private boolean isForeignJob() {
    return words.size() == 1 && found.role != null && WordNet.NOUNS.bases(whole).isEmpty();
  }

  /** The dictionary knows that Marie Antoinette was a queen, and Louis Pasteur a chemist. */
  private void readFame() {
    if (words.size() > 1) {
      WordNet.NOUNS.kinds(whole).stream()
          .filter(FAMOUS::contains)
          .findFirst()
          .ifPresent(
              kind -> {
                wardrobe.role(kind).ifPresent(role -> found.cast(role, ""));
                Trait.of(kind).forEach(found::add);
              });
    }
  }

  /** Tells a rank before a common word, as in Captain Clean or Sergeant Soap. */
  private boolean isMascot() {
    return words.size() == 2
        && !Trait.TITLE.isIn(words.get(0))
        && wardrobe.role(words.get(0)).isPresent()
        && !Trait.SURNAME.isIn(words.get(1))
        && given(words.get(1)).isEmpty()
        && bestiary.animal(words.get(1)).isEmpty()
        && !WordNet.NOUNS.fields(words.get(1)).contains("person")
        && !WordNet.NOUNS.bases(words.get(1)).isEmpty();
  }

  /** An Astronomer with "white coat, telescope" is no telescope. */
  private boolean isOfPerson() {
    return !words.isEmpty()
        && Stream.of(words.get(words.size() - 1))
            .anyMatch(
                last ->
                    Jobs.isJob(last) || wardrobe.role(last).isPresent() || Trait.HUMAN.isIn(last));
  }

  /** A bug called Hopper is a grasshopper. */
  private void narrow(String name) {
    Description.Species broad = found.species;
    if (broad != null
        && Trait.BROAD.isIn(broad.words())
        && WordNet.OBJECTS.synonyms(name).size() > 1) {
      Stream.concat(Stream.of(name), WordNet.OBJECTS.synonyms(name).stream())
          .filter(NameReader::isLiving)
          .flatMap(kind -> bestiary.animal(kind).or(() -> bestiary.thing(kind, true)).stream())
          .findFirst()
          .ifPresent(narrower -> found.species = narrower);
    }
  }

  private static boolean isLiving(String word) {
    return WordNet.NOUNS.isA(word, "plant") || WordNet.NOUNS.isA(word, "animal");
  }

  private static Optional<String> given(String word) {
    return Optional.ofNullable(GIVEN.get(Words.bare(word))).filter(any -> !Bestiary.isAbroad(word));
  }

  /** Tells a given name, or the surname of Mr Baker or of Megan Fox, though not that of Mr Fox. */
  private boolean isPersonal(String phrase, int from) {
    if (from == 0) {
      return given(phrase).isPresent() && !Trait.TITLE.isIn(phrase) && !Trait.CHILD.isIn(phrase);
    }
    String before = words.get(from - 1);
    boolean afterName = given(before).isPresent();
    return (Trait.SURNAME.isIn(phrase)
            && (Trait.TITLE.isIn(before)
                || (Trait.of(before).isEmpty()
                    && !WordNet.ADJECTIVES.bases(before).contains(before)
                    && wardrobe.role(before).isEmpty()
                    && bestiary.animal(before).isEmpty())))
        || (afterName
            && Set.of("fox", "wolf").contains(phrase)
            && before.charAt(0) != phrase.charAt(0))
        || (given(phrase).isPresent() && Trait.TITLE.isIn(before));
  }

  private boolean take(String phrase, int end, boolean human) {
    Set<Trait> traits = new HashSet<>(Trait.of(phrase));
    traits.removeAll(
        EnumSet.of(Trait.TITLE, Trait.KEEPER, Trait.SURNAME, Trait.ASIDE, Trait.BROAD));
    traits.stream().sorted().forEach(found::add);
    if (wardrobe.role(phrase).isPresent()) {
      // A Delivery Guy is a man.
      Stream.of(phrase.split(" ", -1))
          .flatMap(
              word ->
                  Stream.concat(
                      Trait.of(word).stream(),
                      given(word).map(Trait::of).orElse(Set.of()).stream()
                          .filter(any -> phrase.contains(" "))))
          .filter(Set.of(Trait.SHE, Trait.HE)::contains)
          .forEach(found::add);
    }

    Optional<Role> role =
        wardrobe.role(phrase).filter(each -> end == words.size() || !Trait.isSize(phrase));
    // "Dr" gives clothes, but is no job to print under a name.
    role.ifPresent(
        each ->
            found.cast(
                each,
                Trait.TITLE.isIn(phrase) || end < words.size()
                    ? each.id().replace('_', ' ')
                    : phrase));
    // Mr Finch, a director, is no bird.
    boolean employed = !found.roleWords.isEmpty() && Trait.TITLE.isIn(words.get(0));
    boolean kept = end < words.size() && Trait.KEEPER.isIn(words.get(end));
    Optional<Description.Species> animal =
        bestiary.animal(phrase).filter(each -> !human && !kept && (each.exact() || !employed));
    if (animal.isPresent() && found.species != null && Bestiary.isGiveaway(found.species.words())) {
      // A Goat that bleats is no sheep.
      found.species = null;
    }
    animal.ifPresent(found::cast);
    return !traits.isEmpty() || role.isPresent() || animal.isPresent();
  }
}
