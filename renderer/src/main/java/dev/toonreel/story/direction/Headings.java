package dev.toonreel.story.direction;

import dev.toonreel.library.Kind;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the headers: what holds for the whole film, and the cues that happen at their line. */
public final class Headings {
  private final Vocabulary vocabulary;
  private final Diagnostics diagnostics;
  private final Map<Header, Beat.Cue> settings = new EnumMap<>(Header.class);

  public Headings(Vocabulary vocabulary, Diagnostics diagnostics) {
    this.vocabulary = vocabulary;
    this.diagnostics = diagnostics;
  }

  public Optional<Beat.Cue> setting(Header header) {
    return Optional.ofNullable(settings.get(header));
  }

  /** Returns a change of place; the first, before anything has {@code begun}, is a setting. */
  Optional<Beat.Cue> read(Screenplay.Heading heading, boolean begun) {
    return place(heading.words())
        .filter(place -> !place.isBlank())
        .map(place -> new Beat.Cue(Header.PLACE, place, heading.words().at()))
        .filter(cue -> begun || settings.putIfAbsent(Header.PLACE, cue) != null);
  }

  /** Returns what happens at a header's line. A value filled with nothing is as if not there. */
  Optional<Beat.Cue> read(Screenplay.Cue cue) {
    Header header = cue.header();
    Span value = cue.value();
    String label = cue.label().text();
    String text = header == Header.TITLE || header == Header.CAPTION ? value.text() : value.name();
    Beat.Cue beat = new Beat.Cue(header, text, value.at());
    if (value.isEmpty()) {
      diagnostics.warning("empty-line", cue.label().at(), label + " has nothing after it");
    } else if (header == Header.CAPTION || header == Header.SOUND) {
      return Optional.of(beat).filter(each -> !text.isBlank());
    } else if (!text.isBlank() && settings.putIfAbsent(header, beat) != null) {
      String fix = header == Header.TITLE ? "use Caption: to show more text" : null;
      String why = "a script has one " + label + ", so this one is left out";
      diagnostics.warning("header-twice", cue.label().at(), why, fix);
    }
    return Optional.empty();
  }

  private Optional<String> place(Span value) {
    String name = value.name();
    if (name.isEmpty() || vocabulary.isPath(Kind.PLACE, name)) {
      return Optional.of(name);
    }
    String key = Words.key(name);
    Optional<String> known = vocabulary.place(key).or(() -> Colors.parse(name).map(colour -> name));
    if (known.isPresent()) {
      return known;
    }
    Optional<String> within =
        Stream.of(key.split("[ ,]", -1))
            .flatMap(word -> vocabulary.place(word).stream())
            .findFirst();
    String so = within.map(place -> "it is taken as " + place).orElse("this line is left out");
    String fix = Diagnostics.suggest(name, vocabulary.known(Kind.PLACE));
    diagnostics.warning(
        "unknown-place", value.at(), "unknown place " + Names.quoted(name) + ", so " + so, fix);
    return within;
  }
}
