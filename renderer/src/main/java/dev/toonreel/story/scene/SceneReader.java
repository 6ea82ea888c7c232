package dev.toonreel.story.scene;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Recordings;
import dev.toonreel.audio.speech.Speakers;
import dev.toonreel.library.Library;
import dev.toonreel.library.Place;
import dev.toonreel.puppet.motion.Cycles;
import dev.toonreel.puppet.move.Footing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Key;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.story.scene.Scene.SpeechStyle;
import dev.toonreel.story.step.Locations;
import dev.toonreel.story.step.Resolver;
import dev.toonreel.story.step.ScriptReader;
import dev.toonreel.story.step.Settle;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.step.Step;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Ids;
import dev.toonreel.story.world.Measures;
import dev.toonreel.story.world.Prop;
import dev.toonreel.story.world.Wording;
import dev.toonreel.story.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Checks and resolves a parsed scene file, and reports all of its faults at once. */
public final class SceneReader {

  private static final List<String> KEYS = Key.names(SceneKeys.ALL);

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
            .attempt(() -> read(filled(tree, overrides, diagnostics), library, overrides))
            .flatMap(each -> each);
    diagnostics.throwIfErrors();
    return scene.orElseThrow();
  }

  private static Optional<Scene> read(Node filled, Library callers, Overrides overrides) {
    Diagnostics diagnostics = callers.inputs().diagnostics();
    Fields own = new Fields(filled, KEYS, diagnostics);
    Library withOwn = withPacks(callers, own.node("packs"));
    SceneStyle style = style(own, overrides, withOwn);
    Library library = withPacks(withOwn, style.get("packs"));
    Fields fields = new Fields(style.under(filled), KEYS, diagnostics);
    // These steer how a script becomes a scene, so here they are only checked.
    for (String key : List.of("casting", "directions", "staging")) {
      var unused = fields.get(key, value -> value.oneOf(key, SceneKeys.words(key)));
    }
    Size ownSize =
        fields.get("size", value -> Size.parse(value.name(), value.at())).orElse(Size.DEFAULT);
    FrameRate ownRate =
        fields
            .get("fps", value -> FrameRate.parse(value.name(), value.at()))
            .orElse(FrameRate.DEFAULT);
    Measures measures = new Measures(Objects.requireNonNullElse(overrides.size(), ownSize));
    Recordings recordings = new Recordings(library.inputs());
    Optional<Clip> recording =
        Optional.ofNullable(overrides.speech().audio())
            .map(file -> recordings.clip(file, Location.CALL));
    OptionalDouble duration =
        recording.isPresent()
            ? OptionalDouble.of(recording.get().duration())
            : fields.number("duration", SceneReader::duration);
    Speakers speakers = SceneSpeech.speakers(fields, overrides.speech(), library.inputs());
    SpeechStyle speech =
        fields
            .get("speech", value -> value.oneOf("speech style", SpeechStyle.class))
            .orElse(SpeechStyle.BUBBLES);

    Wording wording =
        new Wording(
            SceneGraphics.fonts(
                fields, oneOrMore(fields.node("fonts"), library.inputs()), library.inputs()),
            diagnostics);
    SceneGraphics graphics = SceneGraphics.read(fields, library);
    World world = WorldReader.read(fields, measures, diagnostics);
    warnIfReshaped(world, ownSize, fields, diagnostics);

    Ids ids = new Ids();
    List<Node.Entry> members =
        fields.get("cast", value -> Dresser.members(value, library)).orElse(List.of());
    List<Actor> cast =
        new CastReader(
                library,
                world,
                fields.node("voice").orElseThrow(),
                speakers.casting(),
                SceneActing.isFull(fields))
            .read(members, ids);
    List<Prop> props =
        PropReader.read(fields.get("props", Node::entries).orElse(List.of()), ids, library, world);
    Resolver resolver =
        new Resolver(
            ids,
            measures,
            library,
            recordings,
            speakers,
            wording,
            speech != SpeechStyle.NONE,
            new Locations(library, world, fields, graphics.palette().accent()).with(props));
    Optional<Place> first = fields.get("place", resolver.places()::first);
    List<Step> script =
        SceneSpeech.voiced(
            new ScriptReader(resolver, cast)
                .read(fields.get("script", Node::items).orElse(List.of())),
            recording,
            resolver);

    prepareFalls(cast, script, world);

    String title = fields.get("title", wording::shown).filter(text -> !text.isBlank()).orElse(null);

    FrameRate rate = Objects.requireNonNullElse(overrides.rate(), ownRate);
    SceneActing acting = SceneActing.read(fields, members, resolver);
    prepareSeats(cast, script, acting);
    SceneCamera camera = SceneCamera.read(fields);
    SceneSound sound = SceneSound.read(fields, resolver);
    return first.map(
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
                acting,
                camera,
                sound,
                wording.fonts(),
                graphics,
                speech));
  }

  /** Whoever starts on a spot, or is shown on one, may sit or lie without a step that says so. */
  private static void prepareSeats(List<Actor> cast, List<Step> script, SceneActing acting) {
    Set<String> placed = new HashSet<>(acting.spots().keySet());
    Step.all(script)
        .forEach(
            step -> {
              if (step.action() instanceof Show show && show.spot() != null) {
                placed.add(show.id());
              }
            });
    cast.stream()
        .filter(actor -> placed.contains(actor.id()))
        .forEach(
            actor ->
                actor
                    .repertoire()
                    .prepare(
                        List.of(Settle.moveFor(Footing.SITTING), Settle.moveFor(Footing.LYING))));
  }

  /** Whoever starts above the ground, or is shown there, may fall without a step of travel. */
  private static void prepareFalls(List<Actor> cast, List<Step> script, World world) {
    Set<String> lifted = new HashSet<>();
    Step.all(script)
        .forEach(
            step -> {
              if (step.action() instanceof Show show && show.y().isPresent()) {
                lifted.add(show.id());
              }
            });
    cast.stream()
        .filter(
            actor ->
                lifted.contains(actor.id())
                    || !world.ground().equals(OptionalDouble.of(actor.setup().y())))
        .forEach(actor -> actor.repertoire().prepare(Cycles.NAMES));
  }

  private static SceneStyle style(Fields scene, Overrides overrides, Library library) {
    String asked = overrides.style();
    return (asked != null
            ? library
                .inputs()
                .diagnostics()
                .attempt(() -> SceneStyle.read(asked, Location.CALL, library))
            : scene.get("style", value -> SceneStyle.read(value.name(), value.at(), library)))
        .orElseGet(() -> SceneStyle.read(SceneStyle.CLASSIC, scene.at(), library));
  }

  private static Node filled(Node tree, Overrides overrides, Diagnostics diagnostics) {
    if (tree instanceof Node.Scalar scalar && scalar.isNull()) {
      throw InputException.of(
          "empty-file",
          tree.at(),
          "the file holds no scene",
          "toonreel init writes one to start from");
    }
    Node filled = Variables.fill(tree, overrides, diagnostics);
    Fields.checkVersion(filled);
    return filled;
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

  private static Library withPacks(Library library, Optional<Node> folders) {
    Library more = library;
    for (Node folder : oneOrMore(folders, library.inputs())) {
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

  private static List<Node> oneOrMore(Optional<Node> given, Inputs inputs) {
    return given
        .flatMap(
            value ->
                value instanceof Node.Scalar one && !one.isNull()
                    ? Optional.of(List.of(value))
                    : inputs.diagnostics().attempt(value::items))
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
