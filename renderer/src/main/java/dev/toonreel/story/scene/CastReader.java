package dev.toonreel.story.scene;

import dev.toonreel.audio.speech.Languages;
import dev.toonreel.audio.speech.Voice;
import dev.toonreel.audio.speech.VoiceCasting;
import dev.toonreel.library.Library;
import dev.toonreel.puppet.motion.ControllerSettings;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.MoverSetup;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Key;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Diction;
import dev.toonreel.story.world.Ids;
import dev.toonreel.story.world.Measures;
import dev.toonreel.story.world.Moods;
import dev.toonreel.story.world.Repertoire;
import dev.toonreel.story.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;

/** Reads {@code cast}. An actor with a fault is reported and left out, but its id stays known. */
final class CastReader {
  private static final List<Key> CONTROLLER_KEYS =
      List.of(
          Key.seconds("coyote_time", "How long after an edge a jump still works. Default 0.15."),
          Key.number("air_control", "From 0 to 1. Default 0.3."),
          Key.seconds("jump_buffer", "How long an early jump waits. Default 0."),
          Key.number("air_jumps", "Default 0."),
          Key.number("gravity", "Its own; 0 hovers."));

  static final List<Key> KEYS =
      List.of(
          Key.word(
                  "body",
                  "woman man girl boy person kid dog cat bird monster robot fox bear rabbit",
                  "An id, [a thing](things.md) or [your own drawing](own-character.md). Default `person`.")
              .or(PictureReader.KEYS),
          Key.text(
              "looks",
              "[A description](cast.md), which sets whichever of `body`, `build`, `role`, `wears`, `colors`, `mood` and `voice` are not given."),
          Key.word("build", "average slim heavy elder", "Of a `woman` or a `man`."),
          Key.text("role", "Its job or part, as a label shows it."),
          Key.text("wears", "[Wardrobe items](cast.md#the-wardrobe), one to a slot.")
              .listed()
              .orText(),
          Key.text("name", "As subtitles show it. Default: the id."),
          Key.number("x", "Default: the `i`th of `n` stands at `i / (n + 1)`."),
          Key.number("y", "Default: on the ground."),
          Key.text(
              "spot", "The [spot](acting.md#targets) that it starts on, seated if that is a seat."),
          Key.number("height", "In stage pixels. Default: the body's."),
          Key.choice("facing", "front left right", "Default `front`."),
          Key.text("colors", "[Colour slots](bodies.md#built-in-bodies) and their CSS colours.")
              .named(),
          Key.word(
              "idle",
              "breathe none",
              "The move between moves; with `none` the pose stays. Default `breathe`, or with `acting: full` its own quiet life."),
          Key.word("mood", String.join(" ", Moods.STANDARD), "The face at the start."),
          Key.word(
              "voice",
              String.join(" ", VoiceCasting.NAMES),
              "How its lines sound. Default: the scene's `voice`."),
          Key.number("pitch", "Of the voice, in Hz. Default: the voice's own, varied by the id."),
          Key.number("pace", "How fast it talks, from 0.25 to 4. Default 1."),
          Key.text("language", "Of its lines. Default: the scene's."),
          Key.truth("hidden", "Unseen until shown."),
          Key.truth("shadow", "A soft patch on the ground. Default true."),
          Key.truth("listens", "Turns to whoever speaks. Default true."),
          Key.mapping("controller", "Its own [physics](physics.md).", CONTROLLER_KEYS));

  /** The pitch in Hz of a body 540 tall that states none; smaller bodies speak higher. */
  private static final double USUAL_PITCH = 180;

  private final Node usualVoice;
  private final String usualIdle;
  private final VoiceCasting voices;
  private final Library library;
  private final Dresser dresser;
  private final World world;
  private final Measures measures;
  private final Diagnostics diagnostics;
  private final Map<Body, Repertoire> repertoires = new HashMap<>();

  CastReader(
      Library library, World world, Node usualVoice, VoiceCasting voices, boolean fullActing) {
    // Full acting breathes by itself, in step with the lines and with its feet on the floor.
    this.usualIdle = fullActing ? "still" : "breathe";
    this.voices = voices;
    this.usualVoice = usualVoice;
    this.library = library;
    this.dresser = new Dresser(library, usualVoice);
    this.world = world;
    this.measures = new Measures(world.size());
    this.diagnostics = library.inputs().diagnostics();
  }

  List<Actor> read(List<Node.Entry> entries, Ids ids) {
    if (entries.size() > Limits.ACTORS) {
      throw InputException.of(
          "limit",
          entries.get(Limits.ACTORS).key().at(),
          "the cast is past the limit of 1,000 actors");
    }
    List<Actor> cast = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      Node.Entry entry = entries.get(i);
      String id = diagnostics.attempt(() -> ids.addActor(entry.key())).orElse(entry.name());
      double evenX = world.size().stageWidth() * (i + 1) / (entries.size() + 1);
      diagnostics
          .attempt(
              () -> new Fields(dresser.described(id, entry.value()), Key.names(KEYS), diagnostics))
          .flatMap(fields -> actor(id, fields, evenX))
          .ifPresent(cast::add);
    }
    return List.copyOf(cast);
  }

  private Optional<Actor> actor(String id, Fields fields, double evenX) {
    double x = fields.get("x", measures::x).orElse(evenX);
    double y = fields.get("y", measures::y).orElse(world.restingLevel(x));
    Optional<Double> height = fields.get("height", measures::height);
    Facing facing =
        fields.get("facing", value -> value.oneOf("facing", Facing.class)).orElse(Facing.FRONT);
    ControllerSettings controller = controller(fields);
    String name = fields.get("name", Node::text).orElse(id);
    boolean hidden = fields.get("hidden", Node::truth).orElse(false);
    boolean shadow = fields.get("shadow", Node::truth).orElse(true);
    boolean listens = fields.get("listens", Node::truth).orElse(true);
    Optional<Repertoire> known = diagnostics.attempt(() -> repertoire(fields));
    Diction diction =
        new Diction(
            voice(id, fields, known.map(Repertoire::body)),
            fields.get("pace", Diction::pace).orElse(1.0),
            fields.get("language", Languages::read).orElse(""));
    if (known.isEmpty()) {
      return Optional.empty();
    }
    Repertoire repertoire = known.get();
    Body body = dresser.dressed(repertoire.body(), fields);
    String mood = fields.get("mood", value -> Moods.read(value, body)).orElse(Moods.NEUTRAL);
    Node idle = given(fields, "idle", usualIdle);
    Take idleTake =
        idle.isNone()
            ? null
            : diagnostics
                .attempt(() -> repertoire.take(idle.name(), Map.of(), 1, idle.at()))
                .orElse(null);
    MoverSetup setup =
        new MoverSetup(
            id, body, height.orElse(body.height()), x, y, facing, idleTake, controller, repertoire);
    return Optional.of(
        new Actor(
            setup,
            name,
            fields.get("role", Node::text).orElse(""),
            repertoire,
            diction,
            mood,
            hidden,
            shadow,
            listens,
            fields.at()));
  }

  private static Node given(Fields fields, String key, String otherwise) {
    return fields.node(key).orElse(new Node.Scalar(otherwise, false, fields.at()));
  }

  private Repertoire repertoire(Fields actor) {
    return repertoires.computeIfAbsent(
        dresser.figure(given(actor, "body", "person"), actor.node("build")),
        figure -> new Repertoire(figure, library));
  }

  private Voice voice(String id, Fields fields, Optional<Body> body) {
    long seed = id.hashCode();
    double own =
        body.map(each -> each.voicePitch().orElse(USUAL_PITCH * Math.sqrt(540 / each.height())))
            .orElse(USUAL_PITCH);
    // Two actors with one body should not sound like one actor.
    double varied =
        Math.max(60, Math.min(800, own * new SplittableRandom(seed).nextDouble(0.85, 1.18)));
    OptionalDouble pitch = fields.number("pitch", value -> value.number(60, 800));
    Voice.Babble babble = new Voice.Babble(pitch.orElse(varied), seed);
    Node voice = fields.node("voice").orElse(usualVoice);
    return diagnostics
        .attempt(
            () -> voices.read(voice, pitch, babble, body.map(Body::suitedVoices).orElse(List.of())))
        .orElseGet(Voice.None::new);
  }

  private ControllerSettings controller(Fields actor) {
    Fields fields = actor.inner("controller", CONTROLLER_KEYS);
    return new ControllerSettings(
        fields.get("coyote_time", Node::seconds).orElse(0.15),
        fields.get("air_control", value -> value.number(0, 1)).orElse(0.3),
        fields.get("jump_buffer", Node::seconds).orElse(0.0),
        fields.get("air_jumps", value -> value.whole(0, Limits.STEPS)).orElse(0),
        fields.get("gravity", WorldReader::gravity).orElse(world.gravity()));
  }
}
