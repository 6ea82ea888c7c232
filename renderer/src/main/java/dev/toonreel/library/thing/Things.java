package dev.toonreel.library.thing;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.picture.emoji.EmojiSet;
import dev.toonreel.source.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds things by word or emoji. Nothing is loaded before the first call. Thread-safe. */
public final class Things {
  /** WordNet's other senses and wider kinds give pictures that puzzle more than they help. */
  private static final int FARTHEST = 1;

  private static final int FARTHEST_HEAD = 4;
  private static final int WIDEST_KIND = 14;

  /** What follows one of these words tells more about a noun, but is not it. */
  private static final Pattern TAIL = Pattern.compile(" (of|with|full|for|from|in|on|that|which) ");

  /** An "ear of wheat" and a "lemon slice" show what they are of. */
  private static final Pattern PORTION =
      Pattern.compile(
          "\\b(?:ear|head|stick|ball|bar|roll|bundle)s? of (.+)|^(.+) (?:slice|piece|sample|model|chunk|cube|pile|stack|pack)s?$");

  /** A noun has no more words than this, so a longer phrase is read from its end. */
  private static final int MOST_WORDS = 4;

  /**
   * The thing for some words.
   *
   * @param exact whether its picture shows what they say, rather than only the nearest thing
   */
  public record Match(Thing thing, boolean exact) {}

  private Things() {}

  /** Returns the thing that has this name or emoji, without opening WordNet. */
  public static Optional<Thing> named(String name) {
    return listed(name).map(Match::thing);
  }

  /** Returns the thing for one noun or emoji; else for its synonym, or for what it is a kind of. */
  public static Optional<Match> find(String noun) {
    return listed(noun).or(() -> related(noun));
  }

  /** Returns the thing that a phrase is about, such as {@code a steaming bowl of soup}. */
  public static Optional<Match> in(String phrase) {
    String normal = unportioned(Names.normal(phrase));
    String[] parts = TAIL.split(normal, 2);
    // A "slice of pizza" is pizza, as nothing is called a slice; a "box of pens" is a box.
    List<String> nouns =
        Stream.concat(
                endings(normal).filter(each -> TAIL.matcher(each).find()),
                Stream.of(parts).flatMap(Things::endings))
            .toList();
    List<String> heads = endings(parts[0]).toList();
    Optional<String> idiom =
        heads.stream()
            .takeWhile(each -> listed(each).isEmpty())
            .filter(Things::isIdiom)
            .findFirst();
    if (idiom.isPresent()
        && first(nouns, each -> listed(each).filter(any -> TAIL.matcher(each).find())).isEmpty()) {
      return related(idiom.get());
    }
    return first(nouns, each -> listed(each).or(() -> compound(each)))
        .filter(
            match ->
                parts.length == 1
                    || normal.contains(" of ")
                    || first(heads, Things::listed).isPresent())
        .or(() -> first(heads, Things::related));
  }

  /** Returns each thing with its other names, by id. */
  public static Map<String, List<String>> all() {
    Map<String, List<String>> all = new TreeMap<>();
    new TreeMap<>(ThingTable.names())
        .forEach(
            (name, meant) -> {
              List<String> others = all.computeIfAbsent(meant.id(), id -> new ArrayList<>());
              if (meant.exact() && !name.equals(Names.normal(meant.id()))) {
                others.add(name);
              }
            });
    return all;
  }

  private static Optional<Match> first(
      List<String> nouns, Function<String, Optional<Match>> finder) {
    return nouns.stream().map(finder).flatMap(Optional::stream).findFirst();
  }

  /** Returns a phrase's last words, the most first. */
  private static Stream<String> endings(String phrase) {
    List<String> words = List.of(phrase.split(" ", -1));
    return IntStream.range(Math.max(0, words.size() - MOST_WORDS), words.size())
        .mapToObj(from -> String.join(" ", words.subList(from, words.size())));
  }

  /** Tells a compound that is no kind of its last word: a sea horse is no horse. */
  private static boolean isIdiom(String noun) {
    int space = noun.lastIndexOf(' ');
    return space > 0
        && !WordNet.OBJECTS.synonyms(noun).isEmpty()
        && WordNet.OBJECTS.bases(noun).stream().allMatch(base -> base.contains(" "))
        && !WordNet.OBJECTS.kinds(noun).contains(noun.substring(space + 1))
        && WordNet.OBJECTS
            .nearest(noun, List.of(noun.substring(space + 1)))
            .filter(head -> head.distance() <= FARTHEST_HEAD)
            .isEmpty();
  }

  /** A "coffee table" must be tried as a whole before its last word is. */
  private static Optional<Match> compound(String noun) {
    return noun.contains(" ") ? related(noun).filter(Match::exact) : Optional.empty();
  }

  private static Optional<Match> listed(String noun) {
    // Searching the emoji is slow, and no word is one.
    Optional<String> emoji =
        noun.chars().allMatch(c -> c < 0x80) ? Optional.empty() : EmojiSet.nameOf(noun.strip());
    String name = Names.normal(emoji.orElse(noun)).replaceAll("['’]", "");
    return Stream.of(
            name,
            name.replaceFirst("(?<!s)s$", ""),
            name.replaceFirst("(?<=[sxho])es$", ""),
            name + "s")
        .map(ThingTable.names()::get)
        .filter(Objects::nonNull)
        .findFirst()
        .map(meant -> new Match(ThingTable.thing(meant.id()), meant.exact()))
        .or(() -> emoji.or(() -> toned(name)).map(each -> new Match(ThingTable.thing(each), true)));
  }

  private static Optional<String> toned(String name) {
    return Optional.of(name.replace(' ', '-')).filter(ThingTable::isEmoji);
  }

  private static Optional<Match> related(String noun) {
    // A cutter or a punch is seldom the boat or the drink, which are their first tangible senses.
    if (!WordNet.NOUNS.field(noun).equals(WordNet.OBJECTS.field(noun))) {
      return Optional.empty();
    }
    List<String> known = ThingTable.nouns();
    return WordNet.OBJECTS
        .nearest(noun, known)
        .filter(near -> near.distance() <= FARTHEST)
        .flatMap(
            near ->
                listed(near.word()).map(match -> new Match(match.thing(), near.distance() == 0)))
        .or(
            () ->
                WordNet.OBJECTS.kinds(noun).stream()
                    .limit(WIDEST_KIND)
                    // Vinegar is food, but no dinner.
                    .takeWhile(kind -> !kind.equals("foodstuff"))
                    .filter(kind -> known.contains(kind) && WordNet.OBJECTS.isPlainly(noun, kind))
                    .findFirst()
                    .flatMap(Things::named)
                    .map(thing -> new Match(thing, false)));
  }

  private static String unportioned(String phrase) {
    return PORTION
        .matcher(phrase)
        .results()
        .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
        .filter(
            stuff ->
                first(endings(phrase).filter(each -> each.contains(" ")).toList(), Things::listed)
                    .isEmpty())
        .filter(stuff -> first(endings(stuff).toList(), Things::listed).isPresent())
        .findFirst()
        .orElse(phrase);
  }
}
