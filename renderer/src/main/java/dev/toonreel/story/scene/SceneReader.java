package dev.toonreel.story.scene;

import dev.toonreel.audio.Sounds;
import dev.toonreel.audio.mix.Music;
import dev.toonreel.library.Library;
import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.story.scene.Scene.SpeechStyle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;

/** Checks and resolves a parsed scene file, and reports all of its faults at once. */
public final class SceneReader {
  /** The keys at the top of a scene. */
  public static final List<String> KEYS =
      List.of(
          "toonreel",
          "title",
          "size",
          "fps",
          "duration",
          "place",
          "packs",
          "vars",
          "fonts",
          "music",
          "speech",
          "ground",
          "solids",
          "physics",
          "cast",
          "props",
          "script",
          "$schema");

  private SceneReader() {}

  /**
   * Reads a scene.
   *
   * @param library with the caller's folders of packs; the scene's own come after them
   * @throws InputException with every fault, if any is an error
   */
  public static Scene read(Node tree, Overrides overrides, Library library) {
    Diagnostics diagnostics = library.inputs().diagnostics();
    Optional<Scene> scene =
        diagnostics
            .attempt(() -> read(fields(tree, overrides, diagnostics), overrides, library))
            .flatMap(each -> each);
    diagnostics.throwIfErrors();
    return scene.orElseThrow();
  }

  private static Optional<Scene> read(Fields fields, Overrides overrides, Library callers) {
    Diagnostics diagnostics = callers.inputs().diagnostics();
    Size ownSize =
        fields.get("size", value -> Size.parse(value.name(), value.at())).orElse(Size.DEFAULT);
    FrameRate ownRate =
        fields
            .get("fps", value -> FrameRate.parse(value.name(), value.at()))
            .orElse(FrameRate.DEFAULT);
    Measures measures = new Measures(Objects.requireNonNullElse(overrides.size(), ownSize));
    OptionalDouble duration = Measures.optional(fields.get("duration", SceneReader::duration));
    SpeechStyle speech =
        fields
            .get("speech", value -> value.oneOf("speech style", SpeechStyle.class))
            .orElse(SpeechStyle.BUBBLES);
    Library library = withPacks(callers, fields);
    Wording wording = new Wording(fonts(fields, library.inputs()), diagnostics);
    World world = WorldReader.read(fields, measures, diagnostics);
    warnIfReshaped(world, ownSize, fields, diagnostics);

    Ids ids = new Ids();
    List<Actor> cast =
        new CastReader(library, world)
            .read(fields.get("cast", Node::entries).orElse(List.of()), ids);
    List<Prop> props =
        PropReader.read(fields.get("props", Node::entries).orElse(List.of()), ids, library, world);
    Sounds sounds = new Sounds(library.inputs());
    ActReader acts =
        new ActReader(
            ids,
            measures,
            library,
            sounds,
            speech == SpeechStyle.NONE ? Wording::text : wording::shown);
    StagingReader staging = new StagingReader(ids, measures, library, sounds, wording);
    List<Step> script =
        new ScriptReader(acts, staging, ids, cast, diagnostics)
            .read(fields.get("script", Node::items).orElse(List.of()));

    String title = fields.get("title", wording::shown).filter(text -> !text.isBlank()).orElse(null);
    Music music = fields.get("music", staging::music).flatMap(each -> each).orElse(null);
    FrameRate rate = Objects.requireNonNullElse(overrides.rate(), ownRate);
    return diagnostics
        .attempt(
            () ->
                staging.place(
                    fields.node("place").orElse(new Node.Scalar("meadow", false, fields.at()))))
        .map(
            place ->
                new Scene(
                    fields.at(),
                    title,
                    measures.size(),
                    rate,
                    duration,
                    place,
                    world,
                    cast,
                    props,
                    script,
                    music,
                    wording.fonts(),
                    speech));
  }

  private static Fields fields(Node tree, Overrides overrides, Diagnostics diagnostics) {
    if (tree instanceof Node.Scalar scalar && scalar.isNull()) {
      throw InputException.of(
          "empty-file",
          tree.at(),
          "the file holds no scene",
          "toonreel init writes one to start from");
    }
    Node filled = Variables.fill(tree, overrides, diagnostics);
    Fields.checkVersion(filled);
    return new Fields(filled, KEYS, diagnostics);
  }

  private static double duration(Node value) {
    if (value.seconds() < 0.001) {
      throw InputException.of(
          "out-of-range",
          value.at(),
          "a duration must be at least 0.001 s",
          "leave it out to end with the script");
    }
    return value.seconds();
  }

  private static Library withPacks(Library library, Fields fields) {
    Library more = library;
    for (Node folder : oneOrMore(fields, "packs")) {
      Library sofar = more;
      more =
          library
              .inputs()
              .diagnostics()
              .attempt(() -> sofar.with(Inputs.resolve(folder.name(), folder.at()), folder.at()))
              .orElse(sofar);
    }
    return more;
  }

  private static Fonts fonts(Fields fields, Inputs inputs) {
    Fonts fonts = Fonts.shipped();
    for (Node file : oneOrMore(fields, "fonts")) {
      Fonts sofar = fonts;
      fonts =
          inputs
              .diagnostics()
              .attempt(() -> sofar.with(Inputs.resolve(file.name(), file.at()), file.at(), inputs))
              .orElse(sofar);
    }
    return fonts;
  }

  private static List<Node> oneOrMore(Fields fields, String key) {
    return fields
        .get(
            key,
            value ->
                value instanceof Node.Scalar one && !one.isNull() ? List.of(value) : value.items())
        .orElse(List.of());
  }

  private static void warnIfReshaped(
      World world, Size own, Fields fields, Diagnostics diagnostics) {
    Size size = world.size();
    // 854x480 is 16:9 to everyone but a calculator.
    double stretch = (double) size.width() * own.height() / size.height() / own.width();
    if (!world.solids().isEmpty() && Math.abs(stretch - 1) > 0.005) {
      diagnostics.warning(
          "reshaped-solids",
          fields.at("solids"),
          "the size "
              + size
              + " has another shape than the scene's "
              + own
              + ", so the solids move and jumps may miss them",
          "keep the shape, or check the jumps at this size");
    }
  }
}
