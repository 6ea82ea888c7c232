package dev.toonreel.story.step;

import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays a move on a layer. */
public record Does(String who, Take take, String layer, double blend) implements Action.Act {

  static Does read(StepText step) {
    Node name = step.value();
    double speed = step.option("speed", each -> each.number(0.001, 1000)).orElse(1.0);
    double blend = step.option("blend", Node::seconds).orElse(Take.DEFAULT_BLEND);
    String layer = step.option("layer", Does::layer).orElse(Mixer.BASE);
    Move move =
        step.cast()
            .map(actor -> actor.repertoire().move(name.name(), name.at()))
            .orElseGet(() -> step.scene().library().move(name.name(), name.at()));
    Diagnostics diagnostics = step.scene().diagnostics();
    Map<String, Double> with = new HashMap<>();
    for (Node.Entry entry : step.option("with", Node::entries).orElse(List.of())) {
      Optional<String> key =
          diagnostics.attempt(() -> entry.key().oneOf("parameter", move.params().keySet()));
      Optional<Double> number = diagnostics.attempt(entry.value()::number);
      if (key.isPresent() && number.isPresent()) {
        with.put(key.get(), number.get());
      }
    }
    return new Does(
        step.who(),
        step.actor().repertoire().take(name.name(), with, speed, name.at()),
        layer,
        blend);
  }

  private static String layer(Node value) {
    String layer = Names.normal(value.name());
    if (layer.equals(Stop.ALL)) {
      throw InputException.of(
          "reserved-id",
          value.at(),
          "\"all\" is reserved for stop: all",
          "name the layer otherwise");
    }
    return layer;
  }
}
