package dev.toonreel.cli;

import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Location;
import dev.toonreel.tools.preview.Audition;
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
  String facing = "front";

  @Option(names = "--fps", paramLabel = "FPS", description = "Frames a second (default: 30).")
  @Nullable String fps;

  FrameRate rate() {
    return fps == null ? FrameRate.DEFAULT : FrameRate.parse(fps, Location.CALL);
  }

  Audition audition() {
    return Audition.parse(body, colors, with, facing);
  }
}
