package dev.toonreel.story.step;

import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import java.util.List;

/** Shows a sign by the head. */
public record Emote(String who, String name, Drawing sign) implements Action.Act {
  static final String NAMES = "idea question hearts sweat anger zzz stars";

  static Emote read(StepText step) {
    String name = step.value().name();
    Thing thing =
        Things.named(name)
            .orElseThrow(
                () ->
                    InputException.unknown(
                        "emote", name, List.of(NAMES.split(" ", -1)), step.value().at()));
    return new Emote(step.who(), Names.normal(name), thing.art().drawing());
  }
}
