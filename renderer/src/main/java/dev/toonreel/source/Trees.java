package dev.toonreel.source;

import java.util.Locale;
import java.util.Map;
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
    return json ? JsonTree.read(source, diagnostics) : YamlTree.read(source, diagnostics);
  }

  /** Reads JSON, whatever the file's name ends in. */
  public static Node json(SourceText source, Diagnostics diagnostics) {
    return JsonTree.read(source, diagnostics);
  }

  /** Adds an entry, or reports that its key is there already. */
  static void addOnce(Map<String, Node.Entry> entries, Node.Entry entry, Diagnostics diagnostics) {
    Node.Entry first = entries.putIfAbsent(entry.name(), entry);
    if (first != null) {
      diagnostics.error(
          "duplicate-key",
          entry.key().at(),
          Names.quoted(entry.name()) + " is given twice, first on line " + first.key().at().line(),
          "remove or rename one of them; a new item of a list starts with \"- \"");
    }
  }

  static InputException tooDeep(Location at) {
    return InputException.of("limit", at, "this is past the limit of nesting 64 deep");
  }

  /** Returns how deep a tree may go: each level of steps or blocks is a list and a mapping. */
  static int deepest() {
    return 2 * Limits.NESTING + 8;
  }
}
