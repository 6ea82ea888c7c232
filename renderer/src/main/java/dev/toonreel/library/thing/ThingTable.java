package dev.toonreel.library.thing;

import dev.toonreel.picture.emoji.EmojiSet;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What packs/things says of each thing, and all their names. Loading this class reads it. */
final class ThingTable {
  private static final Pattern SKIN_TONE = Pattern.compile("(-(light|medium|dark))+$");
  private static final Map<String, String> CATEGORIES = EmojiSet.categories();
  private static final Map<String, Map<String, String>> TRAITS = readTraits();
  private static final Map<String, Name> NAMES = readNames();

  /** What a name stands for, and whether that picture truly shows it. */
  record Name(String id, boolean exact) {}

  private ThingTable() {}

  /** Returns every name in normal form; skin tones have none. */
  static Map<String, Name> names() {
    return NAMES;
  }

  /** Returns the thing with this id, or the emoji with this name in any skin tone. */
  static Thing thing(String name) {
    String id = name.replace('-', '_');
    String plain = withoutTone(name.replace('_', '-'));
    Map<String, String> own = TRAITS.getOrDefault(plain.replace('-', '_'), Map.of());
    if (own.containsKey("folder")) {
      return new Thing(id, own);
    }
    Map<String, String> traits = new HashMap<>(TRAITS.getOrDefault("@", Map.of()));
    String category = CATEGORIES.getOrDefault(plain, "").split(" ", 2)[0];
    traits.putAll(TRAITS.getOrDefault("@" + category, Map.of()));
    traits.putAll(own);
    traits.put("emoji", name.replace('_', '-'));
    return new Thing(id, traits);
  }

  private static String withoutTone(String emoji) {
    String plain = SKIN_TONE.matcher(emoji).replaceFirst("");
    return CATEGORIES.containsKey(plain) ? plain : emoji;
  }

  private static Map<String, Map<String, String>> readTraits() {
    Map<String, Map<String, String>> all = new HashMap<>();
    for (String[] row : rows("traits.txt")) {
      Map<String, String> traits = new HashMap<>();
      for (String trait : row[0].split(" +", -1)) {
        String[] sides = trait.split("=", 2);
        traits.put(sides[0], sides[sides.length - 1]);
      }
      for (String id : row[1].split(" +", -1)) {
        all.computeIfAbsent(id, each -> new HashMap<>()).putAll(traits);
      }
    }
    for (String folder : List.of("props", "things")) {
      drawings(folder)
          .forEach(id -> all.computeIfAbsent(id, each -> new HashMap<>()).put("folder", folder));
    }
    return all;
  }

  private static List<String> drawings(String folder) {
    try (Stream<Path> files = Files.list(BuiltIns.folder(folder))) {
      return files.filter(file -> Names.ending(file).equals("svg")).map(Names::stem).toList();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot list the things: " + e.getMessage(), e);
    }
  }

  private static Map<String, Name> readNames() {
    Map<String, Name> names = new HashMap<>();
    Stream.concat(
            CATEGORIES.keySet().stream().filter(emoji -> withoutTone(emoji).equals(emoji)),
            TRAITS.keySet().stream().filter(id -> !id.startsWith("@")))
        .forEach(
            id ->
                names.put(
                    id.replace('-', ' ').replace('_', ' '), new Name(id.replace('-', '_'), true)));
    for (String[] row : rows("names.txt")) {
      for (String name : row[1].split(", ", -1)) {
        names.put(name.replace("~", ""), new Name(row[0], !name.startsWith("~")));
      }
    }
    return Collections.unmodifiableMap(names);
  }

  /** Returns what stands before and after the colon of each line. */
  private static List<String[]> rows(String file) {
    return new Inputs()
        .text(BuiltIns.folder("things").resolve(file), Location.CALL)
        .text()
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split(": ", 2))
        .toList();
  }

  static boolean isEmoji(String name) {
    return CATEGORIES.containsKey(name);
  }

  /** Returns the names whose pictures may stand in for related words. */
  static List<String> nouns() {
    return NAMES.entrySet().stream()
        .filter(each -> each.getValue().exact())
        .map(Map.Entry::getKey)
        .toList();
  }
}
