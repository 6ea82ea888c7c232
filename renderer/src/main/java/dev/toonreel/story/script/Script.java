package dev.toonreel.story.script;

import dev.toonreel.library.Library;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.blocking.Blocking;
import dev.toonreel.story.casting.Casting;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.DirectionReader;
import dev.toonreel.story.direction.Headings;
import dev.toonreel.story.layout.PlainLayout;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.scene.SceneStyle;
import dev.toonreel.story.scene.Variables;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a script. The scene's tree that it gives has all its names filled, and is staged for one
 * size, which it states.
 */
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

  private Script() {}

  /** Tells a script from a scene: by its file's ending, else by how it opens. */
  public static boolean is(SourceText source) {
    String name = source.name().toLowerCase(Locale.ROOT);
    if (name.matches("(?s).*\\.(txt|toon|ya?ml|json)")) {
      return name.endsWith(".txt") || name.endsWith(".toon");
    }
    Matcher first = FIRST_LINE.matcher(source.text());
    return first.find()
        && !SCENE_OPENING.matcher(first.group(1)).lookingAt()
        && !SCENE_LINE.matcher(source.text()).find();
  }

  /**
   * Returns the scene that a script stands for. Faults go to the library's diagnostics.
   *
   * @throws InputException if the script is empty or past a limit
   */
  public static Node read(SourceText source, Overrides overrides, Library library) {
    Diagnostics diagnostics = library.inputs().diagnostics();
    Page page =
        new Page(source, new Variables(List.of(overrides.values(), overrides.row())), diagnostics);
    Vocabulary vocabulary = new Vocabulary(library);
    Screenplay play = PlainLayout.read(page, vocabulary, diagnostics);
    if (play.elements().isEmpty() && play.cast().all().isEmpty()) {
      String fix = "write a line such as Ada: Hello!";
      throw InputException.of("empty-file", source.whole(), "the file holds no script", fix);
    }
    Map<Persona, Guise> cast =
        new Casting(
                library,
                vocabulary,
                SceneStyle.read(
                    Objects.requireNonNullElse(overrides.style(), SceneStyle.CLASSIC),
                    Location.CALL,
                    library))
            .cast(play);
    Headings headings = new Headings(vocabulary, diagnostics);
    List<Beat> beats = DirectionReader.read(play, headings, vocabulary, diagnostics);
    Optional<Size> own =
        headings
            .setting(Header.SIZE)
            .flatMap(size -> diagnostics.attempt(() -> Size.parse(size.value(), size.at())));
    Size size = Objects.requireNonNullElse(overrides.size(), own.orElse(Size.DEFAULT));
    Location at = source.at(1, 1);
    Keys scene =
        new Keys(at).number("toonreel", Limits.FORMAT_VERSION).text("size", size.toString());
    for (Header header : List.of(Header.TITLE, Header.PLACE, Header.MUSIC)) {
      String key = Words.key(header.name());
      headings.setting(header).ifPresent(cue -> scene.text(key, cue.value(), cue.at()));
    }
    return new Blocking(cast, size, library)
        .write(scene, headings.setting(Header.TITLE), beats, at);
  }
}
