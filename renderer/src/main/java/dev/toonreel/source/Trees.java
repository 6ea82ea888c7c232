package dev.toonreel.source;

import java.util.Locale;
import java.util.regex.Pattern;

/** Reads YAML and JSON into {@link Node}s. */
public final class Trees {
  private static final Pattern OPENS_AS_JSON = Pattern.compile("\\s*\\{\\s*\"");

  private Trees() {}

  /**
   * Reads a {@code .json} file as JSON and any other as YAML; standard input is JSON if it opens as
   * JSON does. An empty YAML file gives an empty scalar.
   *
   * @throws InputException if the syntax is broken; lesser faults go to {@code diagnostics}
   */
  public static Node read(SourceText source, Diagnostics diagnostics) {
    String name = source.name().toLowerCase(Locale.ROOT);
    boolean json =
        name.endsWith(".json")
            || (!name.contains(".") && OPENS_AS_JSON.matcher(source.text()).lookingAt());
    return json ? json(source, diagnostics) : YamlTree.read(source, diagnostics);
  }

  /** Reads JSON, whatever the file's name ends in. */
  public static Node json(SourceText source, Diagnostics diagnostics) {
    return JsonTree.read(source, diagnostics);
  }
}
