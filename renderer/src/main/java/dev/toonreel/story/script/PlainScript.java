package dev.toonreel.story.script;

import dev.toonreel.library.Library;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.scene.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a plain script. The scene's tree that it gives has all its names filled, and is staged for
 * one size, which it states.
 */
public final class PlainScript {
  private static final Pattern FIRST_LINE =
      Pattern.compile("^[ \\t]*+([^#\\s].{0,40})", Pattern.MULTILINE);
  private static final Pattern SCENE_OPENING =
      Pattern.compile(
          "\\{|---|%YAML|(?:toonreel|title|size|fps|duration|vars|packs|place|speech|fonts|music|ground|solids|physics|cast|props|script|\\$schema) *:");

  /** A line that only a scene has, for one whose first key is mistyped. */
  private static final Pattern SCENE_LINE =
      Pattern.compile(
          "^(?:(?i:script): *+(?:$|[\\[#])|(?:cast|props|solids|physics|vars): *+(?:$|[\\[{#])"
              + "|(?:toonreel|fps|duration): *+\\d)",
          Pattern.MULTILINE);

  private PlainScript() {}

  /** Tells a plain script from a scene: by its file's ending, else by how it opens. */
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
    Company company = new Company(diagnostics);
    // The cast list may stand anywhere, and decides which lines have a speaker: so two passes.
    for (Passage passage : PassageReader.read(page, name -> false, new Diagnostics())) {
      if (passage instanceof Passage.Heading heading && heading.header() == Header.CAST) {
        company.declare(heading.value());
      }
    }
    List<Passage> passages = PassageReader.read(page, company::declares, diagnostics);
    if (passages.isEmpty()) {
      throw InputException.of(
          "empty-file",
          source.whole(),
          "the file holds no script",
          "write a line such as Ada: Hello!");
    }
    passages.stream()
        .filter(Passage.Speech.class::isInstance)
        .forEach(speech -> company.speaker(((Passage.Speech) speech).name(), vocabulary));
    List<Part> parts =
        company.members().stream().map(new Casting(library, vocabulary)::cast).toList();
    Headings headings = new Headings(vocabulary, diagnostics);
    List<Beat> beats = beats(passages, company, vocabulary, headings, diagnostics);
    return scene(parts, headings, beats, overrides, library, source.at(1, 1));
  }

  private static List<Beat> beats(
      List<Passage> passages,
      Company company,
      Vocabulary vocabulary,
      Headings headings,
      Diagnostics diagnostics) {
    DirectionReader directions = new DirectionReader(company, vocabulary, diagnostics);
    List<Beat> beats = new ArrayList<>();
    for (Passage passage : passages) {
      if (passage instanceof Passage.Heading heading) {
        headings.read(heading, !beats.isEmpty()).ifPresent(beats::add);
      } else if (passage instanceof Passage.Direction direction) {
        beats.addAll(directions.direction(direction.words()));
      } else if (passage instanceof Passage.Speech speech) {
        if (speech.text().isEmpty() && speech.brackets().stream().allMatch(Span::isEmpty)) {
          diagnostics.warning(
              "empty-line",
              speech.name().at(),
              Names.quoted(speech.name().name()) + " has nothing to say here");
        }
        beats.add(directions.line(company.speaker(speech.name(), vocabulary), speech));
      }
    }
    return beats;
  }

  private static Node scene(
      List<Part> parts,
      Headings headings,
      List<Beat> beats,
      Overrides overrides,
      Library library,
      Location at) {
    Diagnostics diagnostics = library.inputs().diagnostics();
    Optional<Size> own =
        headings
            .setting(Header.SIZE)
            .flatMap(size -> diagnostics.attempt(() -> Size.parse(size.value(), size.at())));
    Size size = Objects.requireNonNullElse(overrides.size(), own.orElse(Size.DEFAULT));
    Arrivals arrivals = new Arrivals(beats, parts);
    List<Standing> row = Lineup.of(parts, arrivals, size);
    Floor floor = new Floor(row, arrivals, size.stageWidth());
    Keys cast = CastList.write(parts, row, arrivals, floor, at);
    Hands hands = new Hands(parts);
    List<Node> script =
        new Screenplay(parts, arrivals, floor, hands, diagnostics)
            .write(headings.setting(Header.TITLE), beats);
    double scale =
        row.stream()
            .mapToDouble(each -> each.height() / each.part().height())
            .findFirst()
            .orElse(1);

    Keys scene = new Keys(at).number("toonreel", Limits.FORMAT_VERSION);
    headings
        .setting(Header.TITLE)
        .ifPresent(title -> scene.text("title", title.value(), title.at()));
    scene.text("size", size.toString());
    headings
        .setting(Header.PLACE)
        .ifPresent(place -> scene.text("place", place.value(), place.at()));
    headings
        .setting(Header.MUSIC)
        .ifPresent(music -> scene.text("music", music.value(), music.at()));
    return scene
        .keys("cast", cast)
        .keys("props", hands.props(library, scale, at))
        .list("script", script)
        .node();
  }
}
