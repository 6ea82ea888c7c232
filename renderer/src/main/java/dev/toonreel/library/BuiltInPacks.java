package dev.toonreel.library;

import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What ships with toonreel. It never changes, so it is listed once. */
final class BuiltInPacks {
  static final List<Pack> ALL = list();

  /** The ids of the moves that keep their names against any alias, without their variants. */
  static final Set<String> RESERVED = lines("reserved.txt").collect(Collectors.toUnmodifiableSet());

  private BuiltInPacks() {}

  /** A pack is a file that its kind takes, or a folder with a JSON file named after the kind. */
  private static List<Pack> list() {
    List<Pack> packs = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      try (DirectoryStream<Path> entries =
          Files.newDirectoryStream(BuiltIns.folder(kind.folder()))) {
        for (Path entry : entries) {
          if (kind.takes(entry)) {
            packs.add(new Pack(kind, kind.idOf(entry), entry));
          } else if (Names.ending(entry).isEmpty()) {
            packs.add(new Pack(kind, Names.stem(entry), entry.resolve(kind.word() + ".json")));
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException("cannot list the built-in packs: " + e.getMessage(), e);
      }
    }
    return List.copyOf(packs);
  }

  /** Returns each alias of a move with the move's id, from a list that spares opening them all. */
  static Map<String, String> aliases() {
    Map<String, String> ids = new LinkedHashMap<>();
    lines("aliases.txt")
        .map(line -> line.split(" ", 2))
        .forEach(words -> ids.put(words[0], words[1]));
    return ids;
  }

  private static Stream<String> lines(String file) {
    return new Inputs()
        .text(BuiltIns.folder(Kind.MOVE.folder()).resolve(file), Location.CALL)
        .text()
        .lines()
        .filter(line -> !line.startsWith("#"));
  }
}
