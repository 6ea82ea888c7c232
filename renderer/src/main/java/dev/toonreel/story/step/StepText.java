package dev.toonreel.story.step;

import dev.toonreel.library.place.Spot;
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
import java.util.stream.Stream;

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

  /** Reads where to go. */
  Goal target() {
    return goal(value);
  }

  /** Reads a mark, an id, one of some words, or a spot; a user's id beats all but the marks. */
  Goal goal(Node name, String... words) {
    Double mark = Spacing.MARKS.get(Names.normal(name.name()));
    if (mark != null) {
      return new Goal.Mark(mark * scene.measures().size().stageWidth());
    }
    if (Numbers.isNumber(name.name())) {
      return new Goal.Mark(scene.measures().across(name));
    }
    if (!scene.ids().has(name)) {
      String word =
          Names.normal(name.name()).equals("floor") ? "ground" : Names.normal(name.name());
      if (List.of(words).contains(word)) {
        return new Goal.Worded(word);
      }
      if (scene.places().hasSpot(name.name())) {
        return new Goal.Spotted(name.name());
      }
    }
    return new Goal.Named(
        other(
            name,
            "target",
            Stream.of(
                    Stream.of("left", "center", "right"),
                    Stream.of(words),
                    scene.places().spotNames().stream())
                .flatMap(each -> each)
                .toArray(String[]::new)));
  }

  String prop() {
    return scene.ids().prop(value);
  }

  /** Reads the id of another actor. */
  String partner(Node name) {
    return other(new Node.Scalar(scene.ids().actor(name), true, name.at()), "actor");
  }

  /** Reads an option that the verb cannot do without. */
  <T> T required(String key, Function<Node, T> reader) {
    return fields.require(key, reader).orElseThrow(Diagnostics::reported);
  }

  /** Reads {@code left}, {@code right} or a door. */
  Goal way() {
    boolean door =
        scene.places().hasSpot(value.name())
            && Names.find(value.name(), List.of("left", "right")).isEmpty();
    return door || Spot.Kind.called(value.name()).equals(Optional.of(Spot.Kind.DOOR))
        ? new Goal.Spotted(value.name())
        : new Goal.Worded(value.oneOf("side", List.of("left", "right", "door")));
  }

  Stride gait() {
    return option("gait", each -> each.oneOf("gait", Stride.class))
        .orElse(fields.has("run") ? Stride.RUN : Stride.WALK);
  }
}
