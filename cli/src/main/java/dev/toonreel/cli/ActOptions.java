package dev.toonreel.cli;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import dev.toonreel.tools.preview.Audition;
import java.awt.Color;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who plays a move outside a scene, and how. */
final class ActOptions {
  @Option(
      names = "--body",
      paramLabel = "BODY",
      description = "A body's id or file (default: one that suits the move).")
  @Nullable String body;

  @Option(
      names = "--with",
      paramLabel = "NAME=VALUE",
      description = "Set a parameter of the move. May be repeated.")
  Map<String, String> with = new LinkedHashMap<>();

  @Option(
      names = "--color",
      paramLabel = "SLOT=COLOUR",
      description = "Recolour a slot of the body. May be repeated.")
  Map<String, String> colors = new LinkedHashMap<>();

  @Option(
      names = "--facing",
      paramLabel = "WAY",
      description = "front (the default), left or right.")
  Facing facing = Facing.FRONT;

  @Option(names = "--fps", paramLabel = "FPS", description = "Frames a second (default: 30).")
  @Nullable String fps;

  FrameRate rate() {
    return fps == null ? FrameRate.DEFAULT : FrameRate.parse(fps, Location.CALL);
  }

  /** Reads the values, so that a wrong call fails before any file is opened. */
  Audition casting() {
    Map<String, Double> numbers = new LinkedHashMap<>();
    with.forEach((name, value) -> numbers.put(name, Numbers.parse(value, Location.CALL)));
    Map<String, Color> slots = new LinkedHashMap<>();
    colors.forEach(
        (slot, value) ->
            slots.put(
                slot,
                Colors.parse(value)
                    .orElseThrow(
                        () ->
                            InputException.of(
                                "bad-color",
                                Location.CALL,
                                Names.quoted(value) + " is not a colour"))));
    return new Audition(body, slots, numbers, facing);
  }
}
