package dev.toonreel.story.direction;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds pictures for the things that directions name, and remembers which one "it" is. */
final class Nouns {
  private static final Pattern GROUND =
      Pattern.compile("floor|ground|grass|carpet|rug|sand|mat|mud|snow|pavement|blanket|back");

  /** Words for where a scene is, which nobody handles or walks up to. */
  private static final Pattern HERE =
      Pattern.compile(
          "room|scene|stage|frame|shot|screen|house|home|building|hall|store|flat|apartment|clearing|yard|lobby|bar|diner|class|view|place|space|area|aisle|corridor|sidewalk|road|path|lane|woods?");

  private static final Pattern US =
      Pattern.compile("camera|audience|viewers?|lens|us|crowd|listeners?");

  private static final Pattern YOURS = Pattern.compile("(?<=\\b[Yy]our )\\p{Ll}++(?=[,.?!])");

  /** Stands in for a small made thing that has no picture. */
  private static final String PARCEL = "box";

  private final Library library;
  private final Vocabulary vocabulary;
  private final Map<String, Optional<Picture>> pictures = new HashMap<>();
  private @Nullable Feature latest;

  /** A prop's picture, and whether it shows what the words say. */
  record Picture(String image, boolean exact, boolean portable) {}

  Nouns(Library library, Vocabulary vocabulary) {
    this.library = library;
    this.vocabulary = vocabulary;
  }

  boolean isHere(Nominal words) {
    return words.is(Part.OPEN)
        && (HERE.matcher(words.head().key()).matches()
            || vocabulary.place(words.head().key()).isPresent());
  }

  static boolean isUs(Nominal words) {
    return words.is(Part.OPEN)
        && US.matcher(words.head().key()).matches()
        && !words.isOwned()
        && !words.opensWith(Part.INDEFINITE);
  }

  Optional<Picture> picture(Nominal words) {
    return words.is(Part.OPEN)
        ? pictures.computeIfAbsent(words.text(), text -> find(text, words.head().key()))
        : Optional.empty();
  }

  private Optional<Picture> find(String text, String head) {
    Optional<String> own =
        Stream.of(text, head)
            .flatMap(each -> vocabulary.prop(each).stream())
            .filter(id -> library.find(Kind.PROP, id).filter(Pack::builtIn).isEmpty())
            .findFirst();
    return own.map(id -> new Picture(id, true, true))
        .or(
            () ->
                Things.in(text)
                    .map(
                        match ->
                            new Picture(
                                match.thing().id(),
                                match.exact(),
                                match.thing().portable() && Spot.Kind.called(head).isEmpty())))
        .or(() -> vocabulary.prop(head).map(id -> new Picture(id, true, false)));
  }

  /** Returns a picture for what is handled; "it" is the last thing named. */
  Optional<Picture> handled(Nominal words) {
    if (words.is(Part.IT, Part.THEY) || words.text().matches("rest|lot|whole thing|one")) {
      return Optional.of(
          latest == null || !latest.portable()
              ? new Picture("", true, true)
              : new Picture(latest.image(), true, true));
    }
    Optional<Picture> found =
        picture(words)
            .or(
                () ->
                    Optional.of(new Picture(PARCEL, false, true))
                        .filter(
                            parcel ->
                                words.is(Part.OPEN)
                                    && !isHere(words)
                                    && Stream.of("instrumentality", "food", "covering", "commodity")
                                        .anyMatch(
                                            kind -> WordNet.NOUNS.isA(words.head().key(), kind))
                                    && !WordNet.NOUNS.isA(words.head().key(), "conveyance")));
    found.ifPresent(
        picture -> latest = new Feature("", names(words), picture.image(), picture.portable()));
    return found;
  }

  /** Returns what some words name as a target. A picture that is only near would mislead there. */
  Optional<Feature> site(Nominal words) {
    if (words.is(Part.IT)) {
      return Optional.ofNullable(latest)
          .map(last -> new Feature(words.link(), last.names(), last.image(), last.portable()));
    } else if (!words.is(Part.OPEN)) {
      return Optional.empty();
    }
    Optional<Picture> picture =
        picture(words)
            .filter(Picture::exact)
            .filter(
                each ->
                    Spot.Kind.called(words.head().key())
                        .filter(kind -> kind == Spot.Kind.DOOR || kind == Spot.Kind.SCREEN)
                        .isEmpty());
    List<String> names =
        GROUND.matcher(words.head().key()).matches() ? List.of(Feature.GROUND) : names(words);
    return Optional.of(
        new Feature(
            words.link(),
            names,
            picture.map(Picture::image).orElse(""),
            picture.filter(Picture::portable).isPresent()));
  }

  /** After "May I see your passport?", that is what "it" is. */
  void hear(Span line) {
    line.all(YOURS)
        .map(Span::shape)
        .flatMap(noun -> Things.named(noun).stream())
        .filter(thing -> thing.portable() && !thing.alive() && !thing.hasFace())
        .forEach(thing -> latest = new Feature("", List.of(thing.id()), thing.id(), true));
  }

  void forget() {
    latest = null;
  }

  void remember(Feature site) {
    latest = site.isGround() ? latest : site;
  }

  private static List<String> names(Nominal words) {
    String head = words.head().key();
    String last = words.words().get(words.words().size() - 1).key();
    return Stream.of(
            words.text(),
            words.text().replaceFirst(".* (?=\\S+ \\S+$)", ""),
            head,
            head.replaceFirst("s$", ""),
            last)
        .distinct()
        .toList();
  }

  boolean hasLatest() {
    return latest != null;
  }

  /** Tells whether some words name an idea, which nobody can walk to or touch. */
  boolean isAbstract(Nominal words) {
    return words.is(Part.OPEN)
        && !isHere(words)
        && picture(words).filter(Picture::exact).isEmpty()
        && !words.head().key().matches("queue|line|front|side|edge|corner|end|exit|spotlight|group")
        && (words.head().key().matches("things|stuff")
            || (WordNet.NOUNS.kinds(words.head().key()).contains("abstract entity")
                && WordNet.OBJECTS.synonyms(words.head().key()).isEmpty()));
  }
}
