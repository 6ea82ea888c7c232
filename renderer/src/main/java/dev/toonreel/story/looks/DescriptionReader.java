package dev.toonreel.story.looks;

import dev.toonreel.library.Role;
import dev.toonreel.library.Wardrobe;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads free words about someone, such as {@code a tired barista in her 30s, red ponytail}. Those
 * that it does not know are passed over.
 */
final class DescriptionReader {
  private static final Map<String, String> TEMPERS = Words.table("tempers");
  private static final Pattern AGE =
      Pattern.compile(
          "(?i)(?:^|[,;(]|\\baged?\\b:?|\\babout\\b)\\s*(\\d{1,3})\\s*(?:$|[,;).])|\\b(\\d{1,3})(?:['’]?s\\b|[- ]?(?:years?|yrs?|y/?o|ish|something|años|ans|anos|jahre)\\b)");
  static final List<String> NUMBERS =
      List.of(
          "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
              .split(" "));
  private static final Set<String> HAIR = Set.of("hair", "haired", "headed");
  private static final Set<String> SKIN = Set.of("skin", "skinned", "complexion");
  private static final Set<String> PELT = Set.of("fur", "furred", "feathers", "scales");
  static final Set<String> ARTICLES = Set.of("a", "an", "the", "talking", "our");
  private static final Set<String> DENIALS = Set.of("no", "without");

  private static final Set<String> RANKS =
      Set.of(
          "senior",
          "junior",
          "chief",
          "head",
          "lead",
          "new",
          "general",
          "executive",
          "assistant",
          "associate",
          "technical",
          "financial",
          "medical",
          "legal",
          "social",
          "creative",
          "digital",
          "graphic",
          "marine",
          "personal",
          "regional",
          "dental",
          "physical",
          "civil",
          "front",
          "primary",
          "high");
  private static final int LONGEST_JOB = 3;

  private final Wardrobe wardrobe;
  private final Bestiary bestiary;
  private final Description found;
  private final Remark clause;

  /** A colour that waits for its noun. */
  private String colour = "";

  private DescriptionReader(
      Wardrobe wardrobe, Bestiary bestiary, Description found, Remark clause) {
    this.wardrobe = wardrobe;
    this.bestiary = bestiary;
    this.found = found;
    this.clause = clause;
  }

  static Description read(String text, Wardrobe wardrobe, Bestiary bestiary) {
    Description found = new Description();
    AGE.matcher(text)
        .results()
        .findFirst()
        .ifPresent(
            age ->
                found.age(
                    Integer.parseInt(Objects.requireNonNullElse(age.group(1), age.group(2)))));
    List<DescriptionReader> readers =
        Remark.of(text).stream()
            .map(clause -> new DescriptionReader(wardrobe, bestiary, found, clause))
            .toList();
    List<DescriptionReader> open = new ArrayList<>();
    for (DescriptionReader reader : readers) {
      if (!reader.read()) {
        open.add(reader);
      }
    }
    readers.stream()
        .flatMap(reader -> reader.readJob(text).stream())
        .findFirst()
        .ifPresent(job -> found.roleWords = job);
    found.puzzling = !open.isEmpty();
    for (DescriptionReader reader : open) {
      if (found.species == null
          && found.roleWords.isEmpty()
          && !found.is(Trait.HUMAN)
          && !found.is(Trait.TEEN)) {
        new DescribedThing(reader.clause, found, bestiary).read();
      }
    }
    return found;
  }

  /** Reads the clause, and tells whether the last word of its head was understood. */
  private boolean read() {
    boolean understood = false;
    int at = 0;
    while (at < clause.size()) {
      colour = clause.colour(at).orElse(colour);
      int length = phrase(at);
      understood |= at < clause.headEnd() && at + length >= clause.headEnd();
      at += Math.max(1, length);
    }
    colour = clause.colour(at).orElse(colour);
    if (Set.of(
            "blond",
            "blonde",
            "brunette",
            "redhead",
            "redheaded",
            "ginger",
            "auburn",
            "greying",
            "graying")
        .contains(colour)) {
      dye("hair", "hair");
    } else if (Set.of("pale", "tanned").contains(colour)) {
      dye("skin", "skin");
    } else if (clause.size() == 0 || clause.colour(at).isPresent() || !understood) {
      dye(Description.MAIN, "cloth");
    }
    return understood;
  }

  /** Takes the longest phrase that starts at a word, and returns its length; 0 if there is none. */
  private int phrase(int at) {
    String word = clause.word(at);
    if (HAIR.contains(word) || SKIN.contains(word) || PELT.contains(word) || word.equals("eyes")) {
      String slot =
          HAIR.contains(word)
              ? "hair"
              : SKIN.contains(word) ? "skin" : word.equals("eyes") ? word : Description.MAIN;
      dye(slot, slot.isEmpty() ? "cloth" : slot);
      return 1;
    }
    if (NUMBERS.contains(word) && clause.word(at + 1).startsWith("year")) {
      found.age(NUMBERS.indexOf(word) + 1);
      return 2;
    }
    boolean inHead = at < clause.headEnd();
    Optional<Remark.Match<WardrobeItem>> item = clause.match(at, wardrobe::find);
    Optional<Remark.Match<Role>> role =
        clause
            .match(at, wardrobe::role)
            .filter(
                each ->
                    at + each.length() >= clause.headEnd()
                        || !(Trait.isSize(each.words()) || ARTICLES.contains(word)))
            .filter(
                each ->
                    inHead || clause.word(at - 2).equals("as") || clause.word(at - 1).equals("as"));
    Optional<Remark.Match<Description.Species>> animal =
        clause
            .match(at, bestiary::compound)
            .filter(
                each ->
                    at + each.length() == clause.headEnd()
                        && ARTICLES.contains(clause.word(0))
                        && item.isEmpty())
            .or(() -> clause.match(at, bestiary::animal).filter(each -> inHead));
    Optional<Remark.Match<Set<Trait>>> traits =
        clause.match(
            at,
            words ->
                Optional.of(Trait.of(words))
                    .filter(
                        each ->
                            !each.contains(Trait.BROAD)
                                && !Set.of(Trait.SURNAME).containsAll(each)));
    Optional<Remark.Match<String>> mood =
        clause.match(at, words -> Optional.ofNullable(TEMPERS.get(words))).filter(each -> inHead);
    int length =
        Stream.of(item, role, animal, traits, mood)
            .flatMap(Optional::stream)
            .mapToInt(Remark.Match::length)
            .max()
            .orElse(0);
    Predicate<Remark.Match<?>> longest = match -> match.length() == length;
    IntStream.range(at, at + length)
        .forEach(inside -> colour = clause.colour(inside).orElse(colour));
    animal
        .filter(longest)
        .filter(each -> !Trait.KEEPER.isIn(clause.word(at + length)))
        .ifPresent(
            match -> {
              found.cast(match.meaning());
              dye(Description.MAIN, "cloth");
            });
    role.filter(longest)
        .ifPresent(
            match -> {
              found.cast(match.meaning(), match.words());
              // A "delivery guy" is a man.
              IntStream.range(at, at + length)
                  .mapToObj(clause::word)
                  .flatMap(each -> Trait.of(each).stream())
                  .filter(Set.of(Trait.SHE, Trait.HE)::contains)
                  .forEach(found::add);
              dyePerson();
            });
    found.cropped |= word.matches("short|cropped");
    item.filter(longest).ifPresent(match -> wear(match.meaning(), at));
    traits
        .filter(longest)
        .ifPresent(match -> match.meaning().forEach(trait -> take(trait, match.words(), inHead)));
    mood.filter(longest)
        .filter(each -> found.mood.isEmpty())
        .ifPresent(match -> found.mood = match.meaning());
    return length;
  }

  private void take(Trait trait, String words, boolean inHead) {
    boolean counts =
        switch (trait) {
          // "Her food taster" tells of someone else, and "in her 30s" of herself.
          case SHE, HE -> Set.of("her", "his").contains(words) != inHead;
          case SLIM, HEAVY, SMALL, TALL ->
              inHead && !clause.hasAny(HAIR) && (found.wears.isEmpty() || clause.hasAny(ARTICLES));
          case ADULT, ELDER -> inHead || words.endsWith("ties");
          case CHILD, TEEN, HUMAN -> inHead;
          case SHAVEN, UNSEEN, SILENT -> true;
          case TITLE, KEEPER, SURNAME, ASIDE, BROAD -> false;
        };
    if (counts) {
      found.add(trait);
    }
    if (counts && trait == Trait.HUMAN) {
      dyePerson();
    }
  }

  private void wear(WardrobeItem item, int at) {
    (DENIALS.contains(clause.word(at - 1)) ? found.lacks : found.wears).add(item);
    item.colorSlots().stream()
        .findFirst()
        .ifPresent(slot -> dye(slot, slot.equals("hair") ? slot : "cloth"));
  }

  /** A blonde nurse has fair hair, and a Black woman dark skin. */
  private void dyePerson() {
    String slot =
        Set.of("black", "white", "brown", "pale", "tanned").contains(colour) ? "skin" : "hair";
    dye(slot, slot);
  }

  private void dye(String slot, String material) {
    if (!colour.isEmpty()) {
      Dyes.shade(material, colour).ifPresent(shade -> found.colors.putIfAbsent(slot, shade));
    }
    colour = "";
  }

  /**
   * Returns the job that the clause's head ends in, as the text words it, and finds clothes for it.
   */
  private Optional<String> readJob(String text) {
    int end = clause.headEnd();
    String noun = clause.word(end - 1);
    boolean known =
        IntStream.range(Math.max(0, end - 3), end)
            .anyMatch(
                at ->
                    clause
                        .match(at, wardrobe::role)
                        .filter(role -> at + role.length() == end)
                        .isPresent());
    boolean someone =
        end > 0
            && wardrobe.find(noun).isEmpty()
            && bestiary.animal(noun).isEmpty()
            && !HAIR.contains(noun)
            && !TEMPERS.containsKey(noun);
    Optional<String> outfit =
        known ? Optional.of("") : someone ? Jobs.outfit(noun) : Optional.empty();
    int first = end - 1;
    while (first > Math.max(0, end - LONGEST_JOB) && isPartOfJob(clause.word(first - 1))) {
      first--;
    }
    boolean department =
        clause.word(end).equals("of")
            && noun.matches("head|director|vp|president|chief|professor")
            && clause.size() > end + 1;
    // "A big head" has no job.
    if (outfit.isEmpty() || (noun.equals("head") && !department)) {
      return Optional.empty();
    }
    outfit.flatMap(wardrobe::role).ifPresent(role -> found.cast(role, noun));
    String typed =
        clause.typed(first, department ? Math.min(clause.size(), end + LONGEST_JOB) : end, text);
    return Optional.of(typed).filter(words -> !known || words.length() >= found.roleWords.length());
  }

  /** "Senior" and "security" belong to a job's title; "tired", "her" and "young" don't. */
  private boolean isPartOfJob(String word) {
    return RANKS.contains(word)
        || (!ARTICLES.contains(word)
            && !TEMPERS.containsKey(word)
            && Trait.of(word).isEmpty()
            && word.matches("\\p{L}++(?<!ed|ly)")
            && !word.matches("and|is|was|very|your|my|their|haired|one|years?")
            && bestiary.animal(word).isEmpty()
            && WordNet.ADJECTIVES.bases(word).isEmpty());
  }
}
