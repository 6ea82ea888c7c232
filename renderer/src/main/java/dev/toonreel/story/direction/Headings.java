package dev.toonreel.story.direction;

import dev.toonreel.library.Library;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns headings and cues into the steps that happen at their line. */
public final class Headings {
  private static final Pattern FILE =
      Pattern.compile(
          "(?s)[^ ]*[/\\\\][^ ]+|\\.{0,2}/.*|[^ ]*[^. ]\\.(?!(?:com|org|net|io|app)$)[A-Za-z][A-Za-z0-9]{1,3}"
              + "|.*\\.(?i:png|jpe?g|webp|gif|svg|json|ya?ml|mp[34]|mov|webm|wav|og[ga]|opus|flac|m4a|aac|aiff?)");
  private static final Pattern IN_QUOTES =
      Pattern.compile("[\"“„«][^\"“”«»]++[\"”“»]\\.?|\\*[^*]++\\*");
  private static final Pattern TRANSITION =
      Pattern.compile(
          "(?i)(?:\\p{L}+ )?(?:(?:cut|dissolve|wipe|fade)(?: back)? to|fade (?:in|up))[:.]?");

  private static final Pattern CUT =
      Pattern.compile("(?i).*?\\b(?:to|cut|dissolve|fade|wipe|flashback)\\b(?: back)?(?: to)?:?");

  /** A place that a told story names later than this is only spoken of. */
  private static final int OPENING_BEATS = 8;

  private final FilmHeaders settings;
  private final PlaceHeadings places;
  private final Ledger ledger;
  private final Library library;
  private final Diagnostics diagnostics;
  private final boolean plain;
  private final Map<Header, Consumer<Keys>> opening = new EnumMap<>(Header.class);
  private String transition = "fade";
  private @Nullable Location cutAt;
  private int cutFrom;
  private int placedFrom = -1;

  /** Whether the scene has no place yet, so that its first direction may give one. */
  private boolean unplaced;

  public Headings(
      Screenplay play,
      FilmHeaders settings,
      Library library,
      Vocabulary vocabulary,
      Ledger ledger) {
    this.plain = play.layout() == Layout.PLAIN;
    this.settings = settings;
    this.library = library;
    this.ledger = ledger;
    this.diagnostics = library.inputs().diagnostics();
    this.places = new PlaceHeadings(plain, library, vocabulary, ledger);
    this.unplaced = !plain;
  }

  /** Adds the place and the music that the film opens with. */
  public void write(Keys scene) {
    opening.values().forEach(keys -> keys.accept(scene));
  }

  /**
   * Tells a file's name from a description: it has a slash or an ending, which a web address is
   * not.
   */
  static boolean isFile(String name) {
    return FILE.matcher(name).matches();
  }

  /** Finds a known name that is one slip from another; a long one may be two. */
  static Optional<String> near(String name, Collection<String> known) {
    return Names.nearest(name, known)
        .filter(
            each ->
                Names.slips(Names.normal(name), Names.normal(each)) <= (name.length() > 7 ? 2 : 1));
  }

  static @Nullable String suggest(String name, Collection<String> known) {
    return near(name, known).map(each -> "did you mean \"" + each + "\"?").orElse(null);
  }

  static Span unquoted(Span words) {
    return words.is(IN_QUOTES)
        ? words.between(words.start() + 1, words.end() - (words.endsWithAny(".") ? 2 : 1))
        : words;
  }

  void read(Screenplay.Heading heading, List<Beat> beats) {
    boolean placed = place(heading.words(), heading.isPlace(), beats);
    unplaced = !placed;
    if (!placed) {
      ledger.note(
          heading.words().isEmpty()
              ? heading.words().page().line(heading.words().at().line())
              : heading.words());
    }
  }

  /**
   * Takes a scene's place from the first sentence of its first direction, and returns what is left
   * to act.
   */
  Span read(Screenplay.Direction direction, Company cast, List<Beat> beats) {
    Span words = direction.words();
    if (!unplaced || words.isEmpty()) {
      return words;
    }
    unplaced = false;
    Span first = words.sentences().get(0);
    boolean acted =
        Stream.of(first.shape().split("[ ,]+", -1))
            .anyMatch(word -> cast.find(word).isPresent() || word.matches("(?i)s?he|they"));
    // Once a film has a place, what people do changes it only by saying where they are.
    boolean stays =
        acted
            && places.latest().isPresent()
            && !first
                .shape()
                .matches("(?is).*\\b(?:in|at|inside|outside) (?:the|an?|his|her|their) .*");
    return !stays && place(first, false, beats) && !acted ? words.from(first.end()) : words;
  }

  /** Notes how the next place is come to. Words after the term may name that place. */
  void cutTo(String kind, Span words, List<Beat> beats) {
    transition = kind;
    cutAt = words.at();
    cutFrom = beats.size();
    Span rest = words.after(CUT);
    unplaced = rest.isEmpty() || !place(rest, false, beats);
  }

  /**
   * Goes to a place that a fragment of a direction names outright, such as "The kitchen", and tells
   * whether it did.
   */
  boolean setting(Span words, boolean surely, List<Beat> beats) {
    return place(words, surely, beats);
  }

  /**
   * Goes to the place where a told clause is set or has someone arrive, and tells whether it did.
   */
  boolean tell(Clause clause, List<Beat> beats) {
    boolean first = places.latest().isEmpty() && beats.size() < OPENING_BEATS;
    boolean arrives = clause.hasVerb(WordList.ARRIVALS) && !clause.is(Clause.Mode.UNREAL);
    return clause.parts().stream()
        .filter(
            part ->
                part.is(Lexeme.Part.OPEN)
                    && (first
                        ? part.hasLink(WordList.TOLD_IN)
                        : arrives && part.hasLink("to", "into", "at")))
        .filter(part -> places.isElsewhere(part.span(), false))
        .anyMatch(part -> place(part.span(), false, beats));
  }

  /** A cut or a dissolve that has led to no new place is shown in the present one. */
  void settleCut(List<Beat> beats, boolean last) {
    Location at = cutAt;
    if (at != null && cutFrom > 0 && cutFrom <= beats.size()) {
      Stream<String> fades =
          last && cutFrom == beats.size()
              ? Stream.of("out")
              : transition.equals("cut") ? Stream.empty() : Stream.of("out", "in");
      List<Beat> shown =
          fades
              .<Beat>map(way -> new Beat.Cue(Header.CAMERA, new Keys(at).text("fade", way), at))
              .toList();
      beats.addAll(
          cutFrom, shown.isEmpty() ? List.of(new Beat.Framing("wide", null, null, at)) : shown);
    }
    cutAt = null;
    transition = "fade";
  }

  /** Lets the next direction give the scene its place, as this one has not. */
  void stayUnplaced() {
    unplaced = true;
  }

  /**
   * Cuts to the place that a phrase names, as in "cut to me in the kitchen", and tells whether it
   * did.
   */
  boolean cutAway(Nominal part, List<Beat> beats) {
    boolean away = part.is(Lexeme.Part.OPEN) && places.isElsewhere(part.span(), true);
    transition = away ? "cut" : transition;
    return away && place(part.span(), false, beats);
  }

  boolean isUnplaced() {
    return unplaced;
  }

  Optional<String> place() {
    return places.latest();
  }

  FilmHeaders settings() {
    return settings;
  }

  void speak() {
    unplaced = false;
  }

  private boolean place(Span words, boolean meant, List<Beat> beats) {
    Optional<Consumer<Keys>> place = places.read(words, meant);
    placedFrom = place.isPresent() ? words.start() : placedFrom;
    boolean begun = beats.stream().anyMatch(beat -> plain || !(beat instanceof Beat.Cue));
    if (place.isPresent() && !begun && !(plain && opening.containsKey(Header.PLACE))) {
      opening.put(Header.PLACE, place.get());
    } else if (place.isPresent()) {
      // In "Later. Night. The roof.", the new place has the fade and the night.
      List<Beat> light = new ArrayList<>();
      while (!plain
          && beats.size() > 1
          && beats.get(beats.size() - 1) instanceof Beat.Cue last
          && last.header() == Header.CAMERA
          && last.at().line() == words.at().line()
          && last.step().get("lights").isEmpty()) {
        beats.remove(beats.size() - 1);
        light.addAll(0, last.step().get("fade").isPresent() ? List.of() : List.of(last));
      }
      // A scene's title and then its setting are one change of place.
      if (!plain
          && beats.get(beats.size() - 1) instanceof Beat.Cue last
          && last.header() == Header.PLACE) {
        beats.remove(beats.size() - 1);
      }
      Keys step = new Keys(words.at());
      place.get().accept(step);
      beats.add(
          new Beat.Cue(
              Header.PLACE,
              step.text("transition", transition, cutAt == null ? words.at() : cutAt),
              words.at()));
      beats.addAll(light);
      transition = "fade";
      cutAt = null;
    }
    return place.isPresent();
  }

  /** Adds what happens at a header's line. A value filled with nothing is as if not there. */
  void read(Cue cue, List<Beat> beats) {
    Header header = cue.header();
    Span value = plain ? cue.value() : unquoted(cue.value());
    Keys step = new Keys(value.at());
    if (value.isEmpty()) {
      diagnostics.warning(
          "empty-line", cue.label().at(), cue.label().text() + " has nothing after it");
    } else if (value.text().isBlank()
        || (FilmHeaders.holds(header) && (header != Header.TITLE || settings.counts(cue)))) {
      ledger.note(cue.label().through(cue.value()));
    } else {
      switch (header) {
        case TITLE, CAPTION ->
            beats.add(
                new Beat.Cue(
                    Header.CAPTION, step.text(Words.key(header.name()), value.text()), value.at()));
        case SOUND, MUSIC ->
            new SoundCues(
                    plain,
                    library,
                    ledger,
                    file ->
                        opening.putIfAbsent(
                                Header.MUSIC, keys -> keys.text("music", file.name(), file.at()))
                            == null)
                .name(cue, value)
                .ifPresent(
                    name ->
                        beats.add(
                            new Beat.Cue(
                                header, step.text(Words.key(header.name()), name), value.at())));
        case CAMERA -> camera(value, beats);
        case TRANSLATION -> {
          int last = beats.size() - 1;
          while (last >= 0 && !(beats.get(last) instanceof Beat.Line)) {
            last--;
          }
          if (last >= 0 && beats.get(last) instanceof Beat.Line line) {
            beats.set(last, line.translated(value));
          } else {
            skip(value);
          }
        }
        default -> ScreenCues.add(header, unquoted(value), beats, diagnostics);
      }
    }
  }

  private void camera(Span words, List<Beat> beats) {
    if (words.is(TRANSITION)) {
      transition = words.shape().toLowerCase(Locale.ROOT).contains("cut") ? "cut" : "fade";
      ledger.direction(words, beats.isEmpty() ? Fit.NEAR : Fit.STAGED);
    } else {
      skip(words);
    }
  }

  private void skip(Span words) {
    diagnostics.warning(
        "not-staged", words.at(), Names.quoted(words.text()) + " cannot be shown, and is left out");
  }

  /** With {@code linked}, the words follow "in" or "outside", and so name no small thing. */
  boolean isElsewhere(Span words, boolean linked) {
    return places.isElsewhere(words, linked);
  }

  /** Tells whether the present place was taken from a sentence that starts with these words. */
  boolean gavePlace(Span words) {
    return words.start() == placedFrom;
  }

  /**
   * Tells whether some words only describe the present place or its time of day, and reports them
   * so.
   */
  boolean describes(Span words) {
    return places.describes(words);
  }
}
