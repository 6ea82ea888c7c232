package dev.toonreel.story.step;

import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Key;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Actor;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads {@code script}: its lists, their timing and their size. A faulty step is left out. */
public final class ScriptReader {
  private static final Set<String> KEYS = new LinkedHashSet<>(Key.names(Verb.allKeys()));

  private final Resolver scene;
  private final Map<String, Actor> cast = new TreeMap<>();
  private final Diagnostics diagnostics;
  private final Set<String> layers = new TreeSet<>(Set.of(Mixer.BASE, Stop.ALL));
  private final List<Node> stoppedLayers = new ArrayList<>();
  private int order;

  /** Steps read so far, each counted as often as it plays. */
  private double played;

  public ScriptReader(Resolver scene, List<Actor> cast) {
    this.scene = scene;
    this.diagnostics = scene.diagnostics();
    cast.forEach(actor -> this.cast.putIfAbsent(actor.id(), actor));
  }

  /**
   * Where a list stands.
   *
   * @param who the actor that an enclosing step names for all the steps inside it
   * @param times how often the list plays
   */
  private record Context(Optional<Node> who, int depth, double times) {}

  public List<Step> read(List<Node> items) {
    List<Step> script = list(items, new Context(Optional.empty(), 0, 1));
    for (Node layer : stoppedLayers) {
      if (!layers.contains(Names.normal(layer.name()))) {
        diagnostics.warning(
            "unknown-layer",
            layer.at(),
            "no move plays on a layer " + Names.quoted(layer.name()),
            Diagnostics.suggest(layer.name(), layers));
      }
    }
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
    Fields fields = new Fields(item, KEYS, diagnostics);
    OptionalDouble start = fields.number("at", Node::seconds);
    OptionalDouble length = fields.number("for", Node::seconds);
    Optional<Verb> verb = VerbFinder.find(fields, diagnostics);
    Optional<Action> action = verb.flatMap(each -> action(each, fields, context));
    if (played == playedBefore) {
      count(context.times(), fields.at());
    }
    // A move that has a fault still names its layer.
    fields.get("layer", Node::name).ifPresent(layer -> layers.add(Names.normal(layer)));
    action
        .filter(Stop.class::isInstance)
        .flatMap(stop -> fields.node("stop"))
        .ifPresent(stoppedLayers::add);
    return action.map(
        each -> new Step(verb.orElseThrow(), each, ownOrder, start, length, fields.at()));
  }

  private void count(double times, Location at) {
    played += times;
    if (played > Limits.STEPS) {
      diagnostics.error(
          "limit", at, "the script is past the limit of 200,000 steps, once repeats are counted");
    }
  }

  /** A step whose actor is at fault is read all the same, so that one run reports both faults. */
  private Optional<Action> action(Verb verb, Fields fields, Context context) {
    String key = verb.key().name();
    Optional<Node> who = fields.node("who").or(context::who);
    Optional<Actor> actor =
        who.flatMap(value -> diagnostics.attempt(() -> scene.ids().actor(value))).map(cast::get);
    if (verb.needsActor() && who.isEmpty() && !fields.hasUnknown()) {
      diagnostics.error(
          "missing-key",
          fields.at(key),
          key + " needs \"who\" to name the actor",
          "add who: " + cast.keySet().stream().findFirst().orElse("ID, and that id to the cast"));
    }
    return fields.get(
        key,
        value ->
            verb.read(
                new StepText(
                    value,
                    fields,
                    actor,
                    scene,
                    (items, repeat) ->
                        inner(
                            items,
                            fields,
                            new Context(who, context.depth() + 1, context.times() * repeat)))));
  }

  private List<Step> inner(List<Node> items, Fields fields, Context context) {
    if (context.depth() > Limits.NESTING) {
      throw InputException.of(
          "limit", fields.at(), "these steps are past the limit of nesting 64 deep");
    }
    if (items.isEmpty() || context.times() > Limits.STEPS) {
      count(context.times(), fields.at("repeat"));
    }
    return list(items, context);
  }
}
