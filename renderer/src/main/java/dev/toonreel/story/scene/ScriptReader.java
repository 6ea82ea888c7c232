package dev.toonreel.story.scene;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** Reads {@code script}: its lists, their timing and their size. A faulty step is left out. */
final class ScriptReader {
  private final ActReader acts;
  private final StagingReader staging;
  private final Ids ids;
  private final Map<String, Actor> cast;
  private final Diagnostics diagnostics;
  private int order;

  /** Steps read so far, each counted as often as it plays. */
  private double played;

  ScriptReader(
      ActReader acts, StagingReader staging, Ids ids, List<Actor> cast, Diagnostics diagnostics) {
    this.acts = acts;
    this.staging = staging;
    this.ids = ids;
    this.cast =
        cast.stream()
            .collect(Collectors.toMap(Actor::id, actor -> actor, (first, second) -> first));
    this.diagnostics = diagnostics;
  }

  /**
   * Where a list stands.
   *
   * @param who the actor that an enclosing step names for all the steps inside it
   * @param times how often the list plays
   */
  private record Context(Optional<Node> who, int depth, double times) {}

  List<Step> read(List<Node> items) {
    List<Step> script = list(items, new Context(Optional.empty(), 0, 1));
    acts.checkLayers();
    return script;
  }

  private List<Step> list(List<Node> items, Context context) {
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < items.size() && played <= Limits.STEPS; i++) {
      Node item = items.get(i);
      diagnostics.attempt(() -> step(item, context)).flatMap(step -> step).ifPresent(steps::add);
    }
    return List.copyOf(steps);
  }

  private Optional<Step> step(Node item, Context context) {
    int ownOrder = order++;
    double playedBefore = played;
    Fields fields = new Fields(item, Verb.KEYS, diagnostics);
    OptionalDouble start = Measures.optional(fields.get("at", Node::seconds));
    OptionalDouble length = Measures.optional(fields.get("for", Node::seconds));
    Optional<Action> action =
        Verb.of(fields, diagnostics).flatMap(verb -> action(verb, fields, context));
    if (played == playedBefore) {
      count(context.times(), fields.at());
    }
    return action.map(each -> new Step(each, ownOrder, start, length, fields.at()));
  }

  private void count(double times, Location at) {
    played += times;
    if (played > Limits.STEPS) {
      diagnostics.error(
          "limit", at, "the script is past the limit of 200,000 steps, once repeats are counted");
    }
  }

  private Optional<Action> action(Verb verb, Fields fields, Context context) {
    Optional<Node> who = fields.node("who").or(context::who);
    Optional<Actor> actor =
        who.flatMap(value -> diagnostics.attempt(() -> ids.actor(value))).map(cast::get);
    if (verb == Verb.STEPS || verb == Verb.TOGETHER) {
      return fields.get(verb.key(), value -> group(value.items(), verb, fields, who, context));
    }
    if (!verb.needsActor()) {
      return fields.get(verb.key(), value -> staging.read(verb, value, fields));
    }
    if (who.isEmpty() && !fields.hasUnknown()) {
      diagnostics.error(
          "missing-key",
          fields.at(verb.key()),
          verb.key() + " needs \"who\" to name the actor",
          "add who: "
              + cast.keySet().stream().sorted().findFirst().orElse("ID, and that id to the cast"));
    }
    if (actor.isEmpty()) {
      acts.checkWithoutActor(verb, fields);
    }
    return actor.flatMap(
        each -> fields.get(verb.key(), value -> acts.read(verb, value, fields, each)));
  }

  private Action group(
      List<Node> items, Verb verb, Fields fields, Optional<Node> who, Context outer) {
    if (outer.depth() == Limits.NESTING) {
      throw InputException.of(
          "limit", fields.at(), "these steps are past the limit of nesting 64 deep");
    }
    double repeat = fields.get("repeat", ScriptReader::repeat).orElse(1.0);
    Context context = new Context(who, outer.depth() + 1, outer.times() * repeat);
    if (items.isEmpty() || context.times() > Limits.STEPS) {
      count(context.times(), fields.at("repeat"));
    }
    return new Action.Group(list(items, context), verb == Verb.TOGETHER, (int) repeat);
  }

  /** Lets a huge count through, for the limit on steps to refuse by name. */
  private static double repeat(Node value) {
    return value.number() > Limits.STEPS ? value.number() : value.whole(0, Limits.STEPS);
  }
}
