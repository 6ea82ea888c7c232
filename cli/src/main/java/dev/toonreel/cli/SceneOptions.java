package dev.toonreel.cli;

import dev.toonreel.Toonreel;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that loads a scene. */
final class SceneOptions extends PackOptions {

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Fill $${NAME} in the scene. May be repeated.")
  Map<String, String> values = new LinkedHashMap<>();

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "WIDTHxHEIGHT, 360p, 720p, 1080p, 4k, square or vertical.")
  @Nullable String size;

  @Option(
      names = "--fps",
      paramLabel = "FPS",
      description = "Frames a second, such as 24 or 30000/1001.")
  @Nullable String fps;

  @Option(
      names = "--style",
      paramLabel = "STYLE",
      description = "classic, story, explainer, short, or a style of your own.")
  @Nullable String style;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description =
          "Read a script as plain, loose, markdown, screenplay, play, transcript or prose.")
  @Nullable String layout;

  @Mixin VoiceOptions voices = new VoiceOptions();

  @Override
  Toonreel toonreel() {
    Toonreel toonreel = voices.applyTo(super.toonreel());
    for (Map.Entry<String, String> value : values.entrySet()) {
      toonreel = toonreel.withValue(value.getKey(), value.getValue());
    }

    toonreel = size == null ? toonreel : toonreel.withSize(size);
    toonreel = style == null ? toonreel : toonreel.withStyle(style);
    toonreel = layout == null ? toonreel : toonreel.withLayout(layout);
    return fps == null ? toonreel : toonreel.withFps(fps);
  }
}
