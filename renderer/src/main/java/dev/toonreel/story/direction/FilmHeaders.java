package dev.toonreel.story.direction;

import dev.toonreel.audio.speech.Languages;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The headers that hold for a whole film. One that asks for nothing that we have is a note. */
public final class FilmHeaders {
  private static final Set<Header> HEADERS =
      EnumSet.of(
          Header.TITLE,
          Header.CAST,
          Header.SIZE,
          Header.STYLE,
          Header.FORMAT,
          Header.LANGUAGE,
          Header.LOGO,
          Header.PRONOUNCE);
  private static final Pattern VERTICAL =
      Pattern.compile(
          "(?i)vertical|portrait|9 ?[:x] ?16|tiktok|\\breels?\\b|youtube shorts?|hochformat");
  private static final Pattern SQUARE = Pattern.compile("(?i)square|\\b1 ?[:x] ?1\\b");
  private static final Pattern LIST = Pattern.compile("[,;]");
  private static final Pattern RESPELLING =
      Pattern.compile("([^=:]+?) *+(?:=|:|->|→| as | - )(.+)");

  private final Map<Header, Cue> given = new EnumMap<>(Header.class);
  private final List<Span> respellings = new ArrayList<>();
  private final Library library;
  private final Diagnostics diagnostics;
  private final boolean plain;

  public FilmHeaders(Screenplay play, Library library) {
    this.library = library;
    this.diagnostics = library.inputs().diagnostics();
    this.plain = play.layout() == Layout.PLAIN;
    play.all(Cue.class)
        .filter(
            cue -> holds(cue.header()) && !cue.value().isEmpty() && !cue.value().text().isBlank())
        .forEach(this::add);
  }

  static boolean holds(Header header) {
    return HEADERS.contains(header);
  }

  private void add(Cue cue) {
    if (cue.header() == Header.PRONOUNCE) {
      respellings.addAll(cue.value().split(LIST));
    } else if (given.putIfAbsent(cue.header(), cue) != null
        && cue.header() != Header.TITLE
        && cue.header() != Header.CAST) {
      String why = "a script has one " + cue.label().text() + ", so this one is left out";
      diagnostics.warning("header-twice", cue.label().at(), why);
    }
  }

  private Optional<Span> value(Header header) {
    return Optional.ofNullable(given.get(header)).map(Cue::value);
  }

  public Optional<Span> title() {
    return value(Header.TITLE).map(words -> plain ? words : Headings.unquoted(words));
  }

  /** Returns the name of the logo's file. */
  Optional<String> logo() {
    return value(Header.LOGO).map(Span::name).filter(Headings::isFile);
  }

  /** Tells whether a cue is the one that counts for its header. */
  boolean counts(Cue cue) {
    return cue.equals(given.get(cue.header()));
  }

  /** Returns the style that the script names. "Style: flat, bright colours" names none. */
  public Optional<Span> style() {
    List<String> known = library.packs(Kind.STYLE).stream().map(Pack::id).toList();
    Optional<Span> named = value(Header.STYLE);
    if (named.isEmpty()
        || Names.find(named.get().name(), known).isPresent()
        || Headings.isFile(named.get().name())) {
      return named;
    }
    String name = named.get().name();
    if (plain || !name.contains(" ")) {
      diagnostics.warning(
          "unknown-style",
          named.get().at(),
          "unknown style " + Names.quoted(name) + ", so this line is left out",
          Headings.suggest(name, known));
    }
    return Optional.empty();
  }

  /** Returns the size under {@code Size:}, or the shape that the words of a format ask for. */
  public Optional<Size> size() {
    Optional<Span> size = value(Header.SIZE);
    if (size.isPresent() && (plain || !size.get().shape().matches("(?s).*[ :].*"))) {
      return diagnostics.attempt(() -> Size.parse(size.get().name(), size.get().at()));
    }
    return size.or(() -> value(Header.FORMAT))
        .filter(
            words -> (words.has(VERTICAL) || words.has(SQUARE)) && !words.shape().contains("16:9"))
        .map(words -> Size.parse(words.has(VERTICAL) ? "vertical" : "square", words.at()));
  }

  /** Adds the keys that go to the scene as they are. */
  public void write(Keys scene) {
    title().ifPresent(title -> scene.text("title", title.text(), title.at()));
    value(Header.LANGUAGE)
        .flatMap(this::language)
        .ifPresent(name -> scene.text("language", name.name(), name.at()));
    value(Header.LOGO)
        .filter(this::isLogo)
        .ifPresent(file -> scene.keys("logo", new Keys(file.at()).text("image", file.name())));
    Map<String, Span> words = new LinkedHashMap<>();
    for (Span each : respellings) {
      Matcher parts = each.matcher(RESPELLING);
      if (parts.matches()) {
        words.put(each.group(parts, 1).name(), each.group(parts, 2));
      } else {
        diagnostics.warning(
            "not-understood",
            each.at(),
            Names.quoted(each.text()) + " is not understood, and is left out",
            "write Pronounce: Nguyen = win");
      }
    }
    respellings.stream()
        .limit(1)
        .forEach(
            first -> {
              Keys spelt = new Keys(first.at());
              words.forEach((word, sound) -> spelt.text(word, sound.name(), sound.at()));
              scene.keys("pronounce", spelt);
            });
  }

  /** Of "Spanish (beginner)" the first word counts. */
  private Optional<Span> language(Span words) {
    Span name = words.before(Pattern.compile("[ ,(/]"));
    boolean known =
        new Diagnostics()
            .attempt(() -> Languages.read(new Node.Scalar(name.name(), true, name.at())))
            .isPresent();
    if (!known) {
      diagnostics.warning(
          "unknown-language",
          words.at(),
          "unknown language " + Names.quoted(words.text()) + ", so it is guessed from the lines");
    }
    return Optional.of(name).filter(each -> known);
  }

  private boolean isLogo(Span file) {
    boolean shown = Headings.isFile(file.name());
    if (!shown) {
      diagnostics.warning(
          "not-understood", file.at(), "this logo is not shown", "name a picture: Logo: logo.png");
    }
    return shown;
  }
}
