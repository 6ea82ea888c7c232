package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Spacing;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One step as it was written, for its verb to read.
 *
 * @param value what stands after the verb
 * @param cast empty if it names no actor, or one with a fault
 * @param inner reads a list of steps inside this one, which plays so many times
 */
record StepText(
    Node value,
    Fields fields,
    Optional<Actor> cast,
    Resolver scene,
    BiFunction<List<Node>, Double, List<Step>> inner) {

  /** Returns the actor's id; empty if there is none, when the step is read only for its faults. */
  String who() {
    return cast.map(Actor::id).orElse("");
  }

  /** Returns the actor. Without one, whose fault is reported already, reading ends here. */
  Actor actor() {
    return cast.orElseThrow(Diagnostics::reported);
  }

  /** Has the moves read that this step may bring with it, so that the rehearsal opens no file. */
  void mayPlay(Collection<String> moves) {
    cast.ifPresent(actor -> actor.repertoire().prepare(moves));
  }

  <T> Optional<T> option(String key, Function<Node, T> reader) {
    return fields.get(key, reader);
  }

  OptionalDouble x() {
    return fields.number("x", scene.measures()::x);
  }

  OptionalDouble y() {
    return fields.number("y", scene.measures()::y);
  }

  /** Reads the id of another actor or a prop; the words are those that could stand there too. */
  String other(Node name, String kind, String... otherWords) {
    String id = scene.ids().any(name, kind, otherWords);
    if (id.equals(who())) {
      throw InputException.of(
          "own-target", name.at(), Names.quoted(id) + " cannot be its own target");
    }
    return id;
  }

  Goal target() {
    Double mark = Spacing.MARKS.get(Names.normal(value.name()));
    if (mark != null) {
      return new Goal.Mark(mark * scene.measures().size().stageWidth());
    }
    return Numbers.isNumber(value.name())
        ? new Goal.Mark(scene.measures().across(value))
        : new Goal.Named(other(value, "target", "left", "center", "right"));
  }

  Facing side() {
    return value.oneOf("side", List.of("left", "right")).equals("left")
        ? Facing.LEFT
        : Facing.RIGHT;
  }

  boolean runs() {
    return option("gait", each -> each.oneOf("gait", List.of("walk", "run")).equals("run"))
        .orElse(false);
  }
}
