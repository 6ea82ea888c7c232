package dev.toonreel.story.direction;

import dev.toonreel.library.Library;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.story.direction.Likenesses.Picture;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what kind of thing a noun names, and remembers which one "it" is. */
final class Nouns {
  private static final Pattern YOURS =
      Pattern.compile("(?<=\\b(?:[Yy]our|[Tt]his) )\\p{Ll}++|(?<=\\bthe )\\p{Ll}++(?=\\?)");

  private final PhraseBook book;
  private final Supplier<Optional<String>> present;
  private final Library library;
  private final Vocabulary vocabulary;
  private final Likenesses likenesses;
  private @Nullable Feature latest;

  /** The picture of what "a slice" or "a piece" is of. */
  private String food = "";

  /** The last garment to be named, which "them" may be. */
  private String worn = "";

  /** Takes what gives the id of the present place. */
  Nouns(
      PhraseBook book, Library library, Vocabulary vocabulary, Supplier<Optional<String>> present) {
    this.present = present;
    this.book = book;
    this.likenesses = new Likenesses(book, library, vocabulary);
    this.library = library;
    this.vocabulary = vocabulary;
  }

  /**
   * Tells whether some words name a whole place. Seen from elsewhere, a ship or a tower is a thing.
   */
  boolean isHere(Nominal words) {
    if (!words.is(Part.OPEN) || Likenesses.isCompound(words.text())) {
      return false;
    }
    return words.is(WordList.HERE)
        || words.is(WordList.PREMISES)
        || vocabulary
            .place(words.head().key())
            .filter(
                place ->
                    !hasOwnPicture(words)
                        || present.get().filter(id -> id.endsWith(place)).isPresent()
                        || words.hasLink(WordList.SET_IN)
                        || words.hasLink(WordList.INTO)
                        || words.hasLink(WordList.OUT_OF))
            .isPresent();
  }

  boolean isIn(WordList places) {
    return present.get().filter(place -> book.has(places, place)).isPresent();
  }

  static boolean isUs(Nominal words) {
    return words.is(WordList.US) && !words.isOwned() && !words.opensWith(Part.INDEFINITE);
  }

  static boolean isSpot(Nominal words, Spot.Kind kind) {
    return words.is(Part.OPEN)
        && Words.stems(words.head().key()).stream()
            .anyMatch(word -> Spot.Kind.called(word).equals(Optional.of(kind)));
  }

  static boolean isRestedOn(Nominal words) {
    return isSpot(words, Spot.Kind.SEAT) || isSpot(words, Spot.Kind.BED);
  }

  static boolean isFurniture(Nominal words) {
    return Stream.of(Spot.Kind.values()).anyMatch(kind -> isSpot(words, kind));
  }

  /** Tells whether some words name what a hand can be laid on. */
  boolean isSolid(Nominal words) {
    return words.is(Part.OPEN)
        && !isHere(words)
        && (hasOwnPicture(words)
            || isFurniture(words)
            || (!isAbstract(words)
                && WordNet.NOUNS.isA(words.head().key(), "physical entity")
                && !WordNet.NOUNS.isA(words.head().key(), "person")
                && !WordNet.OBJECTS.synonyms(words.head().key()).isEmpty()));
  }

  boolean isPortable(Nominal words) {
    return picture(words).filter(Picture::portable).isPresent();
  }

  boolean hasOwnPicture(Nominal words) {
    return picture(words).filter(Picture::exact).isPresent();
  }

  /** "It", "them" and "the rest" are the last thing named. */
  private static boolean refersBack(Nominal words) {
    return words.is(Part.IT, Part.THEY)
        || (words.is(WordList.PORTIONS) && !words.text().contains(" of "));
  }

  /** Returns a picture for what is handled. With no image, it is whatever is at hand. */
  Optional<Picture> handled(Nominal words) {
    if (refersBack(words)
        && words.opensWith(Part.INDEFINITE)
        && words.words().size() > 1
        && !food.isEmpty()) {
      return Optional.of(new Picture(food, true, true));
    } else if (refersBack(words)) {
      return Optional.of(
          new Picture(latest == null || !latest.portable() ? "" : latest.image(), true, true));
    }
    Optional<Picture> found = picture(words).or(() -> standIn(words));
    found.ifPresent(picture -> remember(feature(words, names(words), Optional.of(picture))));
    return found;
  }

  /** What one merely has with one is better unseen than shown as a box. */
  Optional<Picture> carried(Nominal words) {
    return handled(words)
        .filter(
            picture ->
                (picture.portable()
                        || (words.opensWith(Part.INDEFINITE)
                            && picture.exact()
                            && !isHere(words)
                            && Things.named(picture.image()).filter(Thing::alive).isEmpty()))
                    && (picture(words).isPresent() || !picture.image().equals("box")));
  }

  Optional<Picture> picture(Nominal words) {
    return likenesses.picture(words);
  }

  private Optional<Picture> standIn(Nominal words) {
    return words.is(Part.OPEN) && !isHere(words)
        ? Likenesses.standIn(words.head().key())
        : Optional.empty();
  }

  Optional<WardrobeItem> garment(Nominal words) {
    Stream<String> names =
        words.is(Part.OPEN)
            ? Stream.concat(words.names(), names(words).stream())
            : words.is(Part.IT, Part.THEY) && latest != null
                ? Stream.concat(
                    latest.names().stream(), Stream.of(worn).filter(any -> words.is(Part.THEY)))
                : Stream.empty();
    return names.flatMap(name -> library.wardrobe().find(name).stream()).findFirst();
  }

  /** Returns what some words name as a target. A picture that is only near would mislead there. */
  Optional<Feature> site(Nominal words) {
    if (refersBack(words)
        && !(words.is(Part.THEY) && (latest == null || !latest.name().endsWith("s")))) {
      return Optional.ofNullable(latest)
          .map(
              last ->
                  new Feature(
                      words.link(),
                      last.names(),
                      last.image(),
                      last.portable(),
                      words.linkLists()));
    } else if (!words.is(Part.OPEN)) {
      return Optional.empty();
    }
    Optional<Picture> picture =
        picture(words)
            .filter(each -> each.exact() || (latest != null && each.image().equals(latest.image())))
            .filter(each -> !isSpot(words, Spot.Kind.DOOR) && !isSpot(words, Spot.Kind.SCREEN));
    return Optional.of(
        feature(
            words, words.is(WordList.GROUND) ? List.of(Feature.GROUND) : names(words), picture));
  }

  private static Feature feature(Nominal words, List<String> names, Optional<Picture> picture) {
    return new Feature(
        words.link(),
        names,
        picture.map(Picture::image).orElse(""),
        picture.filter(Picture::portable).isPresent(),
        Stream.concat(words.linkLists().stream(), words.head().lists().stream())
            .collect(Collectors.toSet()));
  }

  private static List<String> names(Nominal words) {
    return Stream.concat(
            words.names(),
            Stream.of(
                words.head().key().replaceFirst("s$", ""),
                words.words().get(words.words().size() - 1).key()))
        .distinct()
        .toList();
  }

  /** After "May I see your passport?", that is what "it" is. */
  void hear(Span line) {
    line.all(YOURS)
        .map(Span::shape)
        .flatMap(noun -> Things.named(noun).stream())
        .filter(thing -> thing.portable() && !thing.hasFace())
        .forEach(thing -> latest = new Feature("", List.of(thing.id()), thing.id(), true));
  }

  void forget() {
    latest = null;
  }

  void remember(Feature site) {
    latest = site.isGround() ? latest : site;
    food =
        Things.named(site.image()).filter(thing -> thing.use() == Use.EAT).isPresent()
            ? site.image()
            : food;
  }

  /** Makes an object what "it" is, even if nothing was done with it that can be shown. */
  void mention(Nominal words) {
    if (isSolid(words) || garment(words).isPresent() || standIn(words).isPresent()) {
      remember(feature(words, names(words), picture(words).or(() -> standIn(words))));
    }
  }

  String latestImage() {
    return latest == null ? "" : latest.image();
  }

  /** One who "takes a bite" bites the last thing named, if that can be eaten. */
  String latestLike(String usual) {
    Optional<Use> use = Things.named(usual).map(Thing::use).filter(each -> each != Use.NONE);
    return use.isPresent() && use.equals(Things.named(latestImage()).map(Thing::use))
        ? latestImage()
        : usual;
  }

  void wear(String item) {
    worn = item;
  }

  boolean hasLatest() {
    return latest != null;
  }

  /** Tells whether some words name an idea, which nobody can walk to or touch. */
  boolean isAbstract(Nominal words) {
    return words.is(Part.OPEN)
        && !isHere(words)
        && !hasOwnPicture(words)
        && !isFurniture(words)
        && !words.is(WordList.POSITIONS)
        && !words.is(WordList.PORTIONS)
        && (words.is(WordList.VAGUE)
            || (WordNet.NOUNS.kinds(words.head().key()).contains("abstract entity")
                && WordNet.OBJECTS.synonyms(words.head().key()).isEmpty()));
  }
}
