package dev.toonreel.story.direction;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.PlaceFinder;
import dev.toonreel.library.thing.Things;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the place, time and weather that a scene's heading, or else its first direction, asks for.
 */
final class PlaceHeadings {
  private final Vocabulary vocabulary;
  private final Diagnostics diagnostics;
  private final PlaceFinder finder;
  private final Ledger ledger;
  private final boolean plain;
  private @Nullable String latest;

  PlaceHeadings(boolean plain, Library library, Vocabulary vocabulary, Ledger ledger) {
    this.plain = plain;
    this.vocabulary = vocabulary;
    this.diagnostics = library.inputs().diagnostics();
    this.finder = new PlaceFinder(library);
    this.ledger = ledger;
  }

  /**
   * Returns what adds the keys of a place, to the scene or to a step.
   *
   * @param meant whether the words are surely a place, and so get the nearest one and a warning
   */
  Optional<Consumer<Keys>> read(Span words, boolean meant) {
    String name = words.name();
    if (name.isBlank()) {
      return Optional.empty();
    }
    Optional<String> outright =
        !meant
            ? Optional.empty()
            : (plain ? vocabulary.isPath(Kind.PLACE, name) : Headings.isFile(name))
                ? Optional.of(name)
                : vocabulary
                    .place(Words.key(name))
                    .filter(id -> plain || Words.key(id).equals(Words.key(name)))
                    .or(() -> Colors.parse(name).map(colour -> name));
    if (outright.isPresent()) {
      return Optional.of(found(words, outright.get(), Fit.STAGED));
    }
    PlaceFinder.Match match = finder.find(name);
    boolean stays =
        !match.named()
            && latest != null
            && (match.time().isPresent()
                || name.matches("(?is).*\\b(?:later|continuous|same)\\b.*"))
            && match.things().isEmpty();
    if (!meant && !match.exact()) {
      return Optional.empty();
    }
    Optional<String> slip =
        match.exact() ? Optional.empty() : Headings.near(name, vocabulary.known(Kind.PLACE));
    String place = stays ? Objects.requireNonNull(latest) : slip.orElse(match.place());
    if (!match.exact() && !stays) {

      String why = "unknown place " + Names.quoted(name) + ", so it is taken as " + place;
      diagnostics.warning(
          "unknown-place",
          words.at(),
          why,
          slip.map(id -> "did you mean \"" + id + "\"?")
              .orElse("toonreel pack list places shows them all"));
    }
    return Optional.of(
        found(words, place, match.exact() || stays ? Fit.STAGED : Fit.NEAR)
            .andThen(
                keys -> {
                  if (slip.isEmpty() && !match.things().isEmpty()) {
                    keys.text("decor", String.join(", ", match.things()));
                  }
                  match.time().ifPresent(time -> keys.text("time", Words.key(time.name())));
                  match
                      .weather()
                      .ifPresent(weather -> keys.text("weather", Words.key(weather.name())));
                }));
  }

  private Consumer<Keys> found(Span words, String place, Fit fit) {
    latest = place;
    ledger.place(words, place, fit);
    return keys -> keys.text("place", place, words.at());
  }

  Optional<String> latest() {
    return Optional.ofNullable(latest);
  }

  /** Tells whether some words name a place outright, and not the present one or a spot of it. */
  boolean isElsewhere(Span words, boolean linked) {
    PlaceFinder.Match match = finder.find(words.name());
    return match.exact()
        && !match.place().equals(latest)
        && (latest == null
            || linked
            || Things.in(words.name()).filter(thing -> thing.thing().portable()).isEmpty());
  }

  boolean describes(Span words) {
    PlaceFinder.Match match = finder.find(words.name());
    boolean so =
        latest != null
            && (match.named()
                ? match.place().equals(latest)
                : match.time().isPresent() && match.things().isEmpty() && words.length() < 20);
    if (so
        && ledger.places().get(ledger.places().size() - 1).words().at().line()
            != words.at().line()) {
      ledger.place(words, Objects.requireNonNull(latest), Fit.STAGED);
    }
    return so;
  }
}
