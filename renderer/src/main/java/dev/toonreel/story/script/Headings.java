package dev.toonreel.story.script;

import dev.toonreel.library.Kind;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the headers: what holds for the whole film, and the cues that happen at their line. */
final class Headings {
  private final Vocabulary vocabulary;
  private final Diagnostics diagnostics;
  private final Map<Header, Beat.Cue> settings = new EnumMap<>(Header.class);

  Headings(Vocabulary vocabulary, Diagnostics diagnostics) {
    this.vocabulary = vocabulary;
    this.diagnostics = diagnostics;
  }

  Optional<Beat.Cue> setting(Header header) {
    return Optional.ofNullable(settings.get(header));
  }

  /**
   * Returns the header's cue, if it is one; {@code begun} tells whether anything has happened yet.
   */
  Optional<Beat.Cue> read(Passage.Heading heading, boolean begun) {
    Header header = heading.header();
    Span value = heading.value();
    String label = heading.label().text();
    if (value.isEmpty()) {
      diagnostics.warning("empty-line", heading.label().at(), label + " has nothing after it");
      return Optional.empty();
    }
    Optional<Beat.Cue> cue =
        text(header, value).map(text -> new Beat.Cue(header, text, value.at()));
    if (cue.isEmpty()
        || header == Header.CAPTION
        || header == Header.SOUND
        || (header == Header.PLACE && (begun || settings.containsKey(header)))) {
      return cue;
    }
    if (settings.putIfAbsent(header, cue.get()) != null) {
      diagnostics.warning(
          "header-twice",
          heading.label().at(),
          "a script has one " + label + ", so this one is left out",
          header == Header.TITLE ? "use Caption: to show more text" : null);
    }
    return Optional.empty();
  }

  /** A value that is filled with nothing is as if its line were not there. */
  private Optional<String> text(Header header, Span value) {
    Optional<String> text =
        switch (header) {
          case CAST -> Optional.empty();
          case TITLE, CAPTION -> Optional.of(value.text());
          case PLACE -> place(value.bounded());
          default -> Optional.of(value.name());
        };
    return text.filter(each -> !each.isBlank());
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
    diagnostics.warning(
        "unknown-place",
        value.at(),
        "unknown place "
            + Names.quoted(name)
            + within
                .map(place -> ", so it is taken as " + place)
                .orElse(", so this line is left out"),
        Diagnostics.suggest(name, vocabulary.known(Kind.PLACE)));
    return within;
  }
}
