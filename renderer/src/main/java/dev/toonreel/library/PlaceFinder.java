package dev.toonreel.library;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.place.Slugline;
import dev.toonreel.library.place.TimeOfDay;
import dev.toonreel.library.place.Weather;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the place that free text describes, by the packs' keywords and then by WordNet. */
public final class PlaceFinder {
  private static final String PLAIN_INDOORS = "studio";
  private static final String PLAIN_OUTDOORS = "meadow";

  /** What lies outside a building whose pack does not say. */
  private static final String USUAL_OUTSIDE = "street";

  /** Past this distance in WordNet, a plain place misleads less. */
  private static final int FARTHEST = 3;

  private static final int MOST_THINGS = 3;

  /** These say where in a place, or how much of it: the foot of a beanstalk shows no foot. */
  private static final Set<String> PARTS =
      Set.of("foot", "head", "heart", "face", "eye", "top", "world");

  private static final List<String> LAND =
      List.of(
          "geological formation",
          "body of water",
          "tract",
          "geographical area",
          "vegetation",
          "land");
  private static final List<String> WILD = List.of("vascular plant", "fungus");
  private static final List<String> BUILT =
      List.of("structure", "area", "facility", "workplace", "vehicle", "way", "business");

  /**
   * What a text asks for.
   *
   * @param place an id
   * @param exact whether that place is what the text says, rather than only the nearest
   * @param things props that the text names, to dress a plain place; empty if one is {@code named}
   * @param named false if no place is near, and a plain one stands in
   */
  public record Match(
      String place,
      boolean exact,
      Optional<TimeOfDay> time,
      Optional<Weather> weather,
      List<String> things,
      boolean named) {}

  private record Choice(Gazetteer.Entry place, boolean exact) {}

  private final Library library;
  private @Nullable Gazetteer gazetteer;

  public PlaceFinder(Library library) {
    this.library = library;
  }

  /** Every place's pack is read for it, which a script without a heading is spared. */
  private Gazetteer gazetteer() {
    if (gazetteer == null) {
      gazetteer = new Gazetteer(library);
    }
    return gazetteer;
  }

  /** Reads a whole heading, such as {@code INT. DINER - NIGHT} or {@code a cramped office}. */
  public Match find(String heading) {
    Slugline text = Slugline.of(heading);
    Optional<Choice> choice =
        byName(text)
            .or(
                () ->
                    byMeaning(text)
                        .or(() -> byEnding(text))
                        .map(each -> onTheRightSide(each, text)))
            .map(each -> inItsAge(each, text));
    if (choice.isPresent()) {
      return new Match(
          choice.get().place().id(),
          choice.get().exact(),
          text.time(),
          text.weather(),
          List.of(),
          true);
    }
    boolean outdoors =
        !text.saysInside()
            && (text.saysOutside()
                || text.weather().isPresent()
                || Gazetteer.heads(text).stream()
                    .anyMatch(word -> isA(word, LAND) || isA(word, WILD)));
    return new Match(
        outdoors ? PLAIN_OUTDOORS : PLAIN_INDOORS,
        false,
        text.time(),
        text.weather(),
        things(text),
        false);
  }

  /**
   * A phrase's head is its last noun before any preposition, as in "the school library in town".
   * Between clauses the first counts, except that a screenplay's heading narrows as it goes.
   */
  private Optional<Choice> byName(Slugline text) {
    int order = text.words().matches("(int|ext|i e) .*") ? -1 : 1;
    return gazetteer().mentions(text).stream()
        .min(
            Comparator.comparing(
                    (Gazetteer.Mention each) -> text.saysInside() && !each.place().indoors())
                .thenComparing(each -> each.fit() == Gazetteer.Fit.BROAD)
                .thenComparing(each -> each.links() > 0)
                .thenComparing(each -> text.saysOutside() && each.place().indoors())
                .thenComparingInt(each -> order * each.clause())
                .thenComparingInt(Gazetteer.Mention::links)
                .thenComparingInt(each -> -each.end())
                .thenComparingInt(each -> -each.length()))
        .map(
            best ->
                onTheRightSide(
                    new Choice(best.place(), isExact(best, text)),
                    text.withoutTail(best.clause(), best.end())));
  }

  private static boolean isExact(Gazetteer.Mention mention, Slugline text) {
    return switch (mention.fit()) {
      case OWN -> true;
      case NEAR -> false;
      case BROAD -> !isNarrowed(mention, text) && (mention.place().indoors() || !text.saysInside());
    };
  }

  /** A "boiler room" is a room, but not the one that we have. */
  private static boolean isNarrowed(Gazetteer.Mention mention, Slugline text) {
    List<String> clause = text.clauses().get(mention.clause());
    int before = mention.end() - mention.length() - 1;
    return before >= 0
        && clause.get(before).length() > 3
        && !WordNet.OBJECTS.bases(clause.get(before)).isEmpty()
        && WordNet.ADJECTIVES.bases(clause.get(before)).isEmpty();
  }

  private Optional<Choice> byMeaning(Slugline text) {
    Set<String> names = gazetteer().particularNames();
    return Gazetteer.heads(text).stream()
        .limit(2)
        // A door or a ladder is no place, though the dictionary files it near some.
        .filter(
            word ->
                !LAND.contains(word)
                    && Things.named(word)
                        .filter(thing -> !isA(word, List.of("vehicle", "building")))
                        .isEmpty())
        .flatMap(
            word ->
                WordNet.NOUNS
                    .nearest(word, names)
                    .filter(near -> isCloseEnough(word, near))
                    .stream())
        .flatMap(near -> gazetteer().named(near.word()).stream())
        .findFirst()
        .map(place -> new Choice(place, false));
  }

  /** A wider kind will do, but not a narrower one or a cousin: a shelter is no dugout. */
  private static boolean isCloseEnough(String word, WordNet.Near near) {
    boolean sited = isA(word, BUILT) || isA(word, LAND);
    boolean kind = word.endsWith(near.word()) || WordNet.NOUNS.isPlainly(word, near.word());
    return kind ? near.distance() <= (sited ? FARTHEST : 2) : sited && near.distance() <= 1;
  }

  private Optional<Choice> byEnding(Slugline text) {
    return Gazetteer.heads(text).stream()
        .limit(2)
        .filter(
            word -> WordNet.NOUNS.bases(word).isEmpty() && WordNet.ADJECTIVES.bases(word).isEmpty())
        .flatMap(word -> gazetteer().ending(word).stream())
        .findFirst()
        .map(place -> new Choice(place, false));
  }

  /** Long ago, a street is whichever place answers to "medieval street". */
  private Choice inItsAge(Choice choice, Slugline text) {
    return Optional.of(choice.place())
        .filter(place -> place.builtIn() && text.saysLongAgo())
        .flatMap(place -> gazetteer().named("medieval " + Slugline.of(place.id()).words()))
        .map(olden -> new Choice(olden, choice.exact()))
        .orElse(choice);
  }

  /** {@code EXT. LIBRARY} is in the street. A user's own place is taken as it is. */
  private Choice onTheRightSide(Choice choice, Slugline text) {
    Gazetteer.Entry place = choice.place();
    if (text.saysOutside() && place.indoors() && (place.builtIn() || place.outside().isPresent())) {
      return gazetteer()
          .named(Slugline.of(place.outside().orElse(USUAL_OUTSIDE)).words())
          .map(outside -> new Choice(outside, choice.exact() && place.outside().isPresent()))
          .orElse(choice);
    }
    return choice;
  }

  private static boolean isA(String word, List<String> kinds) {
    return kinds.stream().anyMatch(kind -> WordNet.NOUNS.isA(word, kind));
  }

  private List<String> things(Slugline text) {
    return Gazetteer.heads(text).stream()
        .filter(word -> !PARTS.contains(word))
        .flatMap(
            word ->
                library
                    .find(Kind.PROP, word)
                    .map(Pack::id)
                    .or(() -> Things.named(word).map(Thing::id))
                    .stream())
        .distinct()
        .limit(MOST_THINGS)
        .toList();
  }
}
