package dev.toonreel.story.scene;

import dev.toonreel.source.Key;
import dev.toonreel.story.step.Verb;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes out the tables of keys and verbs: as a JSON Schema, and as the manual's reference. */
public final class SceneManual {
  private SceneManual() {}

  /** Returns the schema in maps and lists. */
  public static Map<String, Object> schema() {
    Map<String, Object> step = new HashMap<>(Key.schemaOf(Verb.allKeys()));
    step.put(
        "anyOf",
        Stream.of(Verb.values())
            .map(verb -> Map.of("required", List.of(verb.key().name())))
            .toList());
    Map<String, Object> schema = new HashMap<>(Key.schemaOf(SceneKeys.ALL));
    schema.put("$schema", "https://json-schema.org/draft/2020-12/schema");
    schema.put("title", "toonreel scene");
    schema.put(
        "$defs",
        Map.of(
            "step", step,
            "filled", Map.of("type", "string", "pattern", "\\$\\{"),
            "seconds",
                Map.of(
                    "type",
                    List.of("number", "string"),
                    "minimum",
                    0,
                    "pattern",
                    "^[0-9.]+ ?m?s$")));
    return schema;
  }

  /** Returns the text of docs/reference.md. */
  public static String reference() {
    StringBuilder page =
        new StringBuilder("# Keys and steps\n\nAll that a [scene](scenes.md) may say.\n");
    table("Top-level keys", SceneKeys.ALL, page);
    SceneKeys.ALL.stream()
        .filter(key -> !key.inner().isEmpty())
        .forEach(key -> table("`" + key.name() + "`", key.inner(), page));
    table("On any step", Verb.ON_ANY_STEP, page);
    page.append("\n## Steps\n\n| verb | needs `who` | what happens |\n| --- | --- | --- |\n");
    for (Verb verb : Verb.values()) {
      page.append(
          "| `"
              + verb.key().name()
              + "` | "
              + (verb.needsActor() ? "yes" : "")
              + " | "
              + meaning(verb.key())
              + listed(verb.key().inner())
              + listed(verb.options())
              + " |\n");
    }
    return page.toString();
  }

  private static void table(String title, List<Key> keys, StringBuilder page) {
    page.append("\n## " + title + "\n\n| key | meaning |\n| --- | --- |\n");
    for (Key key : keys) {
      page.append(
          "| `"
              + key.name()
              + "` | "
              + meaning(key)
              + (SceneKeys.ALL.contains(key) ? "" : listed(key.inner()))
              + " |\n");
    }
  }

  private static String listed(List<Key> keys) {
    return keys.stream()
        .map(key -> "<br>`" + key.name() + "`: " + meaning(key))
        .collect(Collectors.joining());
  }

  private static String meaning(Key key) {
    return key.about()
        + (key.words().isEmpty() ? "" : " (`" + String.join("`, `", key.words()) + "`)");
  }
}
