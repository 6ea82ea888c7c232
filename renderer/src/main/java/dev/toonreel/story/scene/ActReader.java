package dev.toonreel.story.scene;

import dev.toonreel.audio.Sounds;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.library.Library;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads the verbs that an actor performs. */
final class ActReader {
  private static final double USUAL_PUSH = 4;
  private static final Map<String, Double> MARKS =
      Map.of("left", 0.2, "center", 0.5, "centre", 0.5, "right", 0.8);

  private final Ids ids;
  private final Measures measures;
  private final Library library;
  private final Sounds sounds;
  private final Function<Node, String> lineText;
  private final Diagnostics diagnostics;
  private final Set<String> layers = new TreeSet<>(Set.of(Mixer.BASE, "all"));
  private final List<Node> stoppedLayers = new ArrayList<>();

  ActReader(
      Ids ids, Measures measures, Library library, Sounds sounds, Function<Node, String> lineText) {
    this.ids = ids;
    this.measures = measures;
    this.library = library;
    this.sounds = sounds;
    this.lineText = lineText;
    this.diagnostics = library.inputs().diagnostics();
  }

  Action read(Verb verb, Node value, Fields step, Actor actor) {
    String who = actor.id();
    return switch (verb) {
      case DOES -> does(value, step, actor);
      case STOP -> stop(value, who);
      case WALK, RUN -> new Action.Go(who, target(value, who), verb == Verb.RUN);
      case ENTER ->
          new Action.Enter(
              who, side(value), Measures.optional(step.get("x", measures::x)), runs(step));
      case EXIT -> new Action.Exit(who, side(value), runs(step));
      case FACE -> face(value, who);
      case VELOCITY -> new Action.Velocity(who, speed(value));
      case JUMP -> new Action.Jump(who, speed(value));
      case WALL_JUMP ->
          new Action.WallJump(
              who, speed(value), step.get("push", ActReader::speed).orElse(USUAL_PUSH));
      case LEAP ->
          new Action.Leap(who, target(value, who), Measures.optional(step.get("y", measures::y)));
      case SAY -> say(value, step, actor);
      case MOOD -> new Action.Mood(who, Moods.read(value, actor.body()));
      case HOLD -> new Action.Hold(who, ids.prop(value));
      case DROP -> new Action.Drop(who, ids.prop(value));
      default -> throw new IllegalArgumentException(verb + " is not an actor's verb");
    };
  }

  /** Finds what is wrong with a step whatever its actor is, so that one run reports both faults. */
  void checkWithoutActor(Verb verb, Fields step) {
    switch (verb) {
      case DOES -> step.get("does", value -> library.move(value.name(), value.at()));
      case WALK, RUN, LEAP -> step.get(verb.key(), value -> target(value, ""));
      case VELOCITY, JUMP, WALL_JUMP -> step.get(verb.key(), ActReader::speed);
      case SAY -> step.get("audio", value -> StagingReader.clip(value, sounds));
      default -> {}
    }
  }

  private Action does(Node value, Fields step, Actor actor) {
    double speed = step.get("speed", each -> each.number(0.001, 1000)).orElse(1.0);
    double blend = step.get("blend", Node::seconds).orElse(Take.DEFAULT_BLEND);
    String layer = step.get("layer", ActReader::layer).orElse(Mixer.BASE);
    layers.add(layer);
    Move move = actor.repertoire().move(value.name(), value.at());
    Map<String, Double> with = new HashMap<>();
    for (Node.Entry entry : step.get("with", Node::entries).orElse(List.of())) {
      Optional<String> name =
          diagnostics.attempt(() -> entry.key().oneOf("parameter", move.params().keySet()));
      Optional<Double> number = diagnostics.attempt(entry.value()::number);
      if (name.isPresent() && number.isPresent()) {
        with.put(name.get(), number.get());
      }
    }
    return new Action.Does(
        actor.id(), actor.repertoire().take(value.name(), with, speed, value.at()), layer, blend);
  }

  private static String layer(Node value) {
    String layer = Names.normal(value.name());
    if (layer.equals("all")) {
      throw InputException.of(
          "reserved-id",
          value.at(),
          "\"all\" is reserved for stop: all",
          "name the layer otherwise");
    }
    return layer;
  }

  private Action stop(Node value, String who) {
    String layer = Names.normal(value.name());
    stoppedLayers.add(value);
    return new Action.Stop(who, layer.equals("all") ? null : layer);
  }

  /** Warns of each {@code stop} of a layer that nothing plays on, once all steps are read. */
  void checkLayers() {
    for (Node value : stoppedLayers) {
      if (!layers.contains(Names.normal(value.name()))) {
        diagnostics.warning(
            "unknown-layer",
            value.at(),
            "no move plays on a layer " + Names.quoted(value.name()),
            Diagnostics.suggest(value.name(), layers));
      }
    }
  }

  private Action.Target target(Node value, String who) {
    Double mark = MARKS.get(Names.normal(value.name()));
    if (mark != null) {
      return new Action.Mark(mark * measures.size().stageWidth());
    }
    return Numbers.isNumber(value.name())
        ? new Action.Mark(measures.across(value))
        : new Action.Beside(other(value, who, ids.any(value, "target", "left", "center", "right")));
  }

  private static String other(Node value, String who, String id) {
    if (id.equals(who)) {
      throw InputException.of(
          "own-target", value.at(), Names.quoted(who) + " cannot be its own target");
    }
    return id;
  }

  private static Facing side(Node value) {
    return value.oneOf("side", List.of("left", "right")).equals("left")
        ? Facing.LEFT
        : Facing.RIGHT;
  }

  private static boolean runs(Fields step) {
    return step.get("gait", each -> each.oneOf("gait", List.of("walk", "run")).equals("run"))
        .orElse(false);
  }

  private Action face(Node value, String who) {
    return Names.find(value.name(), List.of("front", "left", "right")).isPresent()
        ? new Action.Face(who, value.oneOf("facing", Facing.class))
        : new Action.FaceTowards(
            who, other(value, who, ids.any(value, "facing", "front", "left", "right")));
  }

  private static double speed(Node value) {
    return value.number(-WorldReader.FASTEST, WorldReader.FASTEST);
  }

  private Action say(Node value, Fields step, Actor actor) {
    String text = lineText.apply(value);
    String mood = step.get("mood", each -> Moods.read(each, actor.body())).orElse(null);
    Utterance spoken =
        step.get(
                "audio",
                audio -> sounds.recorded(text, StagingReader.clip(audio, sounds), audio.at()))
            .orElseGet(
                () -> sounds.speak(text, actor.voice(), Wording.readingTime(text), value.at()));
    Utterance utterance =
        step.get(
                "cues",
                cues ->
                    spoken.withCues(
                        Inputs.resolve(cues.name(), cues.at()), cues.at(), library.inputs()))
            .orElse(spoken);
    return new Action.Say(actor.id(), text, utterance, mood);
  }
}
