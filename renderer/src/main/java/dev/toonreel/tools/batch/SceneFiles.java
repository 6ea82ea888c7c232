package dev.toonreel.tools.batch;

import dev.toonreel.library.Kind;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The scenes that some files and folders stand for, in an order that every machine agrees on. */
final class SceneFiles {
  private static final List<String> SCENE_KEYS = List.of("cast", "script", "place", "props");
  private static final Pattern SCRIPT_LINE = Pattern.compile("\\[.*|[^:]{1,40}:(?!//).*");

  /** A scene, and its name: its path under the folder that was given, without the ending. */
  record Found(Path file, String name) {}

  private final Map<Path, Found> scenes = new LinkedHashMap<>();
  private final List<Path> passedOver = new ArrayList<>();
  private final Path outDir;

  /** Takes a file as a scene whatever it holds, and searches a folder and those in it. */
  SceneFiles(List<Path> paths, Path outDir) throws IOException {
    this.outDir = Inputs.real(outDir);
    for (Path path : paths) {
      if (path.equals(Order.PIPED)) {
        scenes.putIfAbsent(path, new Found(path, "stdin"));
      } else if (!Files.isDirectory(path)) {
        add(path, "");
      } else if (search(path, "") == 0) {
        throw InputException.of(
            "no-scenes", Location.CALL, "there are no scenes or scripts in " + path);
      }
    }
  }

  List<Found> scenes() {
    return List.copyOf(scenes.values());
  }

  /** Returns the files in folders that end as scenes do, but are neither scenes nor packs. */
  List<Path> passedOver() {
    return passedOver;
  }

  private void add(Path file, String prefix) {
    scenes.putIfAbsent(
        file.toAbsolutePath().normalize(), new Found(file, prefix + Names.stem(file)));
  }

  private int search(Path folder, String prefix) throws IOException {
    List<Path> entries;
    try (Stream<Path> list = Files.list(folder)) {
      entries =
          list.filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
              .sorted(Comparator.comparing(Path::toString))
              .toList();
    }
    int count = 0;
    for (Path entry : entries) {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
          && !Inputs.real(entry).equals(outDir)) {
        count += search(entry, prefix + entry.getFileName() + "/");
      } else if (Files.isRegularFile(entry) && isScene(entry)) {
        add(entry, prefix);
        count++;
      }
    }
    return count;
  }

  private boolean isScene(Path file) {
    try {
      return switch (Names.ending(file)) {
        case "toon" -> true;
        case "txt" -> readsAsScript(text(file)) || passOver(file);
        case "yaml", "yml", "json" -> !Names.stem(file).endsWith(".about") && holdsScene(file);
        default -> false;
      };
    } catch (InputException e) {
      // It may well be a scene with a slip in it, so it should fail as one.
      return true;
    }
  }

  private boolean holdsScene(Path file) {
    Node tree = Trees.read(text(file), new Diagnostics());
    List<String> keys =
        tree instanceof Node.Mapping
            ? tree.entries().stream().map(entry -> Names.normal(entry.name())).toList()
            : List.of();
    return keys.stream().anyMatch(SCENE_KEYS::contains)
        || (Kind.of(tree).isEmpty() && (keys.contains("toonreel") || passOver(file)));
  }

  /** Notes and licences end in .txt too, but most of their lines are no speech or direction. */
  private static boolean readsAsScript(SourceText source) {
    List<String> lines =
        source
            .text()
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .toList();
    return !lines.isEmpty()
        && 2 * lines.stream().filter(SCRIPT_LINE.asMatchPredicate()).count() >= lines.size();
  }

  private boolean passOver(Path file) {
    passedOver.add(file);
    return false;
  }

  private static SourceText text(Path file) {
    return new Inputs().text(file, Location.CALL);
  }
}
