package dev.toonreel.story.script;

import dev.toonreel.library.Library;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Key;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.blocking.Blocking;
import dev.toonreel.story.blocking.Stager;
import dev.toonreel.story.casting.Casting;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.casting.Haunts;
import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.DirectionReader;
import dev.toonreel.story.direction.FilmHeaders;
import dev.toonreel.story.direction.Headings;
import dev.toonreel.story.direction.Interpreter;
import dev.toonreel.story.direction.Newcomers;
import dev.toonreel.story.layout.Layouts;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.scene.SceneKeys;
import dev.toonreel.story.scene.SceneStyle;
import dev.toonreel.story.scene.Variables;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Vocabulary;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a script in any layout, and makes a scene of it. */
public final class Script {
  private static final Pattern FIRST_LINE =
      Pattern.compile("^[ \\t]*+([^#\\s].{0,40})", Pattern.MULTILINE);

  /** The list is closed: with every new key of a scene, `voice: Hello` would stop being a line. */
  private static final Pattern SCENE_OPENING =
      Pattern.compile(
          "\\{|---|%YAML|(?:toonreel|title|size|fps|duration|vars|packs|place|speech|fonts|music"
              + "|ground|solids|physics|cast|props|script|\\$schema) *:");

  /** A line that only a scene has, for one whose first key is mistyped. */
  private static final Pattern SCENE_LINE =
      Pattern.compile(
          "^(?:(?i:script): *+(?:$|[\\[#])|(?:cast|props|solids|physics|vars): *+(?:$|[\\[{#])"
              + "|(?:toonreel|fps|duration): *+\\d)",
          Pattern.MULTILINE);

  /** A first part between two rules, with more after it. */
  private static final Pattern FRONT_MATTER =
      Pattern.compile("\\s*+---++ *+\\n(?s:.*?)\\n---++\\s++[^\\s]");

  /** A line that no scene would have at its top level. */
  private static final Pattern NO_YAML =
      Pattern.compile(
          "^(?![\\s#%{}\\]\"'-]|\\.\\.\\.|(?i:"
              + Key.names(SceneKeys.ALL).stream()
                  .map(Pattern::quote)
                  .collect(Collectors.joining("|"))
              + ") *+:).",
          Pattern.MULTILINE);

  /** Stage pixels. A face lower than this would be behind the subtitles, on the usual ground. */
  private static final double SMALL = 400;

  private static final String RAISED_GROUND = "0.82";

  private Script() {}

  /** Tells a script from a scene: by its file's ending, else by how it opens. */
  public static boolean is(SourceText source) {
    String name = source.name().toLowerCase(Locale.ROOT);
    if (name.matches("(?s).*\\.(txt|toon|ya?ml|json)")) {
      return name.endsWith(".txt") || name.endsWith(".toon");
    }
    Matcher first = FIRST_LINE.matcher(source.text());
    if (!first.find()) {
      return name.matches("(?s).*\\.(md|fountain|srt|vtt)");
    }
    boolean sceneLine = SCENE_LINE.matcher(source.text()).find();
    if (FRONT_MATTER.matcher(source.text()).lookingAt()
        || (name.matches("(?s).*\\.(md|fountain|srt|vtt)")
            && NO_YAML.matcher(source.text()).find())) {
      return true;
    }
    return !sceneLine
        && (!SCENE_OPENING.matcher(first.group(1)).lookingAt()
            || (!first.group(1).startsWith("{")
                && NO_YAML.matcher(source.text()).results().limit(2).count() == 2));
  }

  /**
   * Returns the scene that a script stands for. Faults go to the library's diagnostics.
   *
   * @throws InputException if the script is empty or past a limit
   */
  public static Adaptation read(SourceText source, Overrides overrides, Library library) {
    Diagnostics diagnostics = library.inputs().diagnostics();
    Page page =
        new Page(source, new Variables(List.of(overrides.values(), overrides.row())), diagnostics);
    Vocabulary vocabulary = new Vocabulary(library);
    Screenplay laidOut = Layouts.read(page, overrides.layout(), vocabulary, diagnostics);
    if (laidOut.elements().stream().allMatch(Screenplay.Note.class::isInstance)
        && laidOut.cast().all().isEmpty()) {
      String fix = "write a line such as Ada: Hello!";
      throw InputException.of("empty-file", source.whole(), "the file holds no script", fix);
    }
    Location at = source.at(1, 1);
    if (laidOut.layout() != Layout.PLAIN
        && laidOut.all(Screenplay.Note.class).count() > 1
        && laidOut.elements().stream()
            .allMatch(
                each ->
                    each instanceof Screenplay.Note
                        || (each instanceof Screenplay.Heading heading && !heading.isPlace())
                        || (each instanceof Screenplay.Cue cue && cue.header() == Header.TITLE))) {
      diagnostics.warning(
          "not-understood",
          at,
          "nothing is said or done, as every line was taken for a note",
          "see the reading with check --explain; a table needs a column such as Dialogue or Visual");
    }
    Node.Scalar styleName = style(laidOut, overrides, library, at);
    SceneStyle style = SceneStyle.read(styleName.value(), styleName.at(), library);
    Screenplay play = Layouts.refine(laidOut, style.isFull("directions"));
    Optional<PhraseBook> book =
        Optional.of(library).filter(each -> style.isFull("directions")).map(PhraseBook::new);
    if (book.filter(each -> Newcomers.cast(play, each, library)).isPresent()) {
      Layouts.introduce(play);
    }
    Map<Persona, Guise> cast = new Casting(library, vocabulary, style).cast(play);
    Ledger ledger = new Ledger();
    FilmHeaders headers = new FilmHeaders(play, library);
    Headings headings = new Headings(play, headers, library, vocabulary, ledger);
    List<Beat> beats =
        book.map(
                each ->
                    new Interpreter(play.cast(), cast, each, headings, library, ledger).read(play))
            .orElseGet(() -> DirectionReader.read(play, headings, vocabulary, diagnostics));
    Size own =
        headers
            .size()
            .or(() -> style.get("size").map(value -> Size.parse(value.name(), value.at())))
            .orElse(Size.DEFAULT);
    Size size = Objects.requireNonNullElse(overrides.size(), own);
    Keys scene = new Keys(at).number("toonreel", Limits.FORMAT_VERSION);
    if (!styleName.value().equals(SceneStyle.CLASSIC)) {
      scene.text("style", styleName.value(), styleName.at());
    }
    headers.write(scene.text("size", size.toString()));
    headings.write(scene);
    if (style.isFull("staging")
        && scene.get("place").isEmpty()
        && style.get("place").map(Node::name).orElse("meadow").equals("meadow")) {
      Haunts.of(play, cast.values()).ifPresent(place -> scene.text("place", place));
    }
    boolean small =
        cast.values().stream().anyMatch(guise -> !guise.narrates() && guise.height() < SMALL);
    if (small && style.isFull("staging") && style.get("ground").isEmpty()) {
      scene.text("ground", RAISED_GROUND);
    }
    boolean recorded = overrides.speech().audio() != null;
    Node staged =
        book.isPresent() || style.isFull("staging")
            ? new Stager(cast, style, size, library, recorded).write(scene, beats, at)
            : new Blocking(cast, size, library, recorded).write(scene, headers.title(), beats, at);
    return new Adaptation(play, style.name(), cast, ledger, staged);
  }

  /** The caller's style beats the script's, which beats its layout's. */
  private static Node.Scalar style(
      Screenplay play, Overrides overrides, Library library, Location at) {
    String asked = overrides.style();
    Optional<Span> own = new FilmHeaders(Layouts.headers(play), library).style();
    if (asked != null || own.isPresent()) {
      return asked != null
          ? new Node.Scalar(asked, true, Location.CALL)
          : new Node.Scalar(own.get().name(), true, own.get().at());
    } else if (play.layout() != Layout.PLAIN) {
      return new Node.Scalar("story", true, at);
    }
    library
        .inputs()
        .diagnostics()
        .hint("this plain script has the classic style; --style story casts, stages and voices it");
    return new Node.Scalar(SceneStyle.CLASSIC, true, at);
  }
}
