package dev.toonreel.tools.mcp;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.tools.Studio;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a client sent, which the SDK has already held to the tool's schema. A client is not trusted
 * as the command line is, so each of its paths must stay in the root.
 *
 * @param server the studio as the command line set it up
 */
record ToolArguments(Studio server, Map<String, Object> values) {
  private static final String INLINE = "script";
  private static final Pattern STYLE_ID = Pattern.compile("[\\w -]+");

  Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name)).map(String::valueOf);
  }

  double number(String name, double otherwise) {
    return values.get(name) instanceof Number number ? number.doubleValue() : otherwise;
  }

  /** Returns the path that a name means, from the root folder. */
  Path path(String name) {
    Location at = named();
    Path path = Inputs.resolve(name, at);
    server.inputs().confine(path, at);
    return path;
  }

  /**
   * Stands for the call as if it were a file in the root, since only the command line's own paths
   * may leave that.
   */
  private Location named() {
    return SourceText.of("toonreel", "", root()).whole();
  }

  private Path root() {
    return Objects.requireNonNull(server.root());
  }

  /** Returns the studio with the call's style, size and values. */
  Studio studio() {
    Overrides overrides = server.overrides();
    overrides =
        text("style")
            .map(style -> STYLE_ID.matcher(style).matches() ? style : path(style).toString())
            .map(overrides::withStyle)
            .orElse(overrides);
    overrides =
        text("size")
            .map(size -> Size.parse(size, Location.CALL))
            .map(overrides::withSize)
            .orElse(overrides);
    if (values.get("values") instanceof Map<?, ?> set) {
      for (Map.Entry<?, ?> value : set.entrySet()) {
        overrides =
            overrides.withValue(String.valueOf(value.getKey()), String.valueOf(value.getValue()));
      }
    }
    return server.with(overrides);
  }

  /** Returns the script that was sent, or reads the file that was named. */
  SourceText script(Inputs inputs) {
    if (text(INLINE).isPresent() == text("file").isPresent()) {
      throw InputException.of("bad-option", Location.CALL, "give either script or file");
    }
    return text(INLINE)
        .map(script -> SourceText.decode(INLINE, script.getBytes(StandardCharsets.UTF_8), root()))
        .orElseGet(() -> inputs.text(path(text("file").orElseThrow()), named()));
  }
}
