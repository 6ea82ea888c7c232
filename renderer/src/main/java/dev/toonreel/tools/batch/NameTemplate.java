package dev.toonreel.tools.batch;

import dev.toonreel.media.Format;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.story.scene.Variables;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names clips. Only the template and a scene's own folder make folders; a value never does. */
final class NameTemplate {
  private static final Pattern NAME = Pattern.compile("\\$\\{([^{}\\n]++)}");

  /** What some file system cannot hold, and what would disguise a name in a listing. */
  private static final Pattern UNSAFE =
      Pattern.compile("[/\\\\:*?\"<>|\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069]");

  private static final Pattern DEVICE =
      Pattern.compile("(?i)^(con|prn|aux|nul|com\\d|lpt\\d)(?=\\.|$)");

  /** File systems allow 255, and the ending takes five. */
  private static final int MOST_BYTES = 250;

  private final String template;

  /** Takes a template, which may already end as one of the formats does. */
  NameTemplate(String typed, List<Format> formats) {
    String fixed = NAME.matcher(typed).replaceAll("x");
    if (fixed.contains("\\")
        || Stream.of(fixed.split("/", -1))
            .anyMatch(part -> part.isBlank() || part.startsWith("."))) {
      throw InputException.of(
          "bad-name",
          Location.CALL,
          "--name " + Names.quoted(typed) + " is not a name inside --out-dir",
          "write folders with /, and start none with a dot; put the template in single quotes, so that the shell leaves ${...} alone");
    }
    Format ending =
        Stream.of(Format.values())
            .filter(format -> fixed.toLowerCase(Locale.ROOT).endsWith("." + format.ending()))
            .findFirst()
            .orElse(null);
    if (ending != null && !formats.contains(ending)) {
      throw InputException.of(
          "bad-name",
          Location.CALL,
          "--name ends in ." + ending.ending() + ", but that is not the format",
          "add --format " + ending.ending());
    }
    template = ending == null ? typed : typed.substring(0, typed.lastIndexOf('.'));
  }

  /** Returns the names that a text fills in. */
  static List<String> namesIn(String text) {
    return NAME.matcher(text)
        .results()
        .map(match -> match.group(1).strip())
        .filter(name -> !name.equals("$"))
        .toList();
  }

  /**
   * Returns a clip's path under the output folder, with / between folders and no ending.
   *
   * @param sources values, from the strongest to the weakest; they beat {@code scene} and {@code
   *     row}
   */
  String fill(List<Map<String, String>> sources, String scene, int row, Location at) {
    List<Map<String, String>> safe = new ArrayList<>();
    for (Map<String, String> source : sources) {
      Map<String, String> values = new LinkedHashMap<>();
      for (String name : namesIn(template)) {
        Names.find(name, source.keySet())
            .map(source::get)
            .ifPresent(value -> values.put(name, UNSAFE.matcher(value).replaceAll("_")));
      }
      safe.add(values);
    }
    safe.add(Map.of("scene", scene, "row", Integer.toString(row)));
    String filled =
        Normalizer.normalize(new Variables(safe).fill(template, at), Normalizer.Form.NFC);
    return Stream.of(filled.split("/", -1))
        .map(part -> tidy(part.strip(), at))
        .collect(Collectors.joining("/"));
  }

  private static String tidy(String part, Location at) {
    if (part.isEmpty()) {
      throw InputException.of(
          "bad-name",
          at,
          "the clip's name is empty",
          "fill the cells that --name uses, or add ${row} to it");
    }
    if (part.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
      throw InputException.of(
          "bad-name",
          at,
          "the name " + Names.quoted(part) + " is past the limit of " + MOST_BYTES + " bytes");
    }
    return DEVICE.matcher(part.replaceFirst("^\\.", "_")).replaceFirst("$1_");
  }
}
