package dev.toonreel.tools.batch;

import dev.toonreel.library.Kind;
import dev.toonreel.media.Destination;
import dev.toonreel.source.Diagnostic;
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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The scenes that some files and folders stand for, in an order that every machine agrees on. */
final class SceneFiles {
  private static final Set<String> ENDINGS = Set.of("yaml", "yml", "json", "txt", "toon");
  private static final Pattern SHARED = Pattern.compile("(?is).+\\.(style|cast)\\.ya?ml");
  private static final List<String> SCENE_KEYS = List.of("cast", "script", "place", "props");
  private static final Pattern SCRIPT_LINE = Pattern.compile("\\[.*|[^:]{1,40}:(?!//).*");

  /**
   * A scene.
   *
   * @param name its path under the folder that was given, without the ending
   * @param faults why it must not be read
   */
  record Found(Path file, String name, List<Diagnostic> faults) {}

  private final Map<Path, Found> scenes = new LinkedHashMap<>();
  private final List<Path> passedOver = new ArrayList<>();
  private final Path outDir;
  private final Inputs root;

  /**
   * Takes a file as a scene whatever its ending, unless it is a style or a cast, and searches a
   * folder and those in it.
   */
  SceneFiles(List<Path> paths, Path outDir, Inputs root) {
    this.root = root;
    this.outDir = Inputs.real(outDir);
    for (Path path : paths) {
      if (path.equals(Order.PIPED)) {
        scenes.putIfAbsent(path, new Found(path, "stdin", List.of()));
      } else if (!Files.isDirectory(path)) {
        List<Diagnostic> faults = escape(path, path.resolveSibling(""));
        if (faults.isEmpty() && isShared(path) && !hasScript(path)) {
          passOver(path);
        } else {
          add(path, "", faults);
        }
      } else if (search(path, path, "") == 0) {
        throw noScenes(path.toString());
      }
    }
    if (scenes.isEmpty()) {
      throw noScenes(paths.stream().map(Path::toString).collect(Collectors.joining(", ")));
    }
  }

  private static InputException noScenes(String where) {
    return InputException.of(
        "no-scenes", Location.CALL, "there are no scenes or scripts in " + where);
  }

  List<Found> scenes() {
    return List.copyOf(scenes.values());
  }

  /** Returns the files in folders that end as scenes do, but are neither scenes nor packs. */
  List<Path> passedOver() {
    return passedOver;
  }

  private void add(Path file, String prefix, List<Diagnostic> faults) {
    scenes.putIfAbsent(
        file.toAbsolutePath().normalize(), new Found(file, prefix + Names.stem(file), faults));
  }

  private int search(Path given, Path folder, String prefix) {
    int count = 0;
    for (Path entry : entries(folder)) {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
          && !Inputs.real(entry).equals(outDir)) {
        count += search(given, entry, prefix + entry.getFileName() + "/");
      } else if (Files.isRegularFile(entry)
          && ENDINGS.contains(Names.ending(entry))
          && !isShared(entry)) {
        List<Diagnostic> faults = escape(entry, given);
        if (!faults.isEmpty() || isScene(entry)) {
          add(entry, prefix, faults);
          count++;
        }
      }
    }
    return count;
  }

  /**
   * A folder that cannot be read refuses the batch, since shards that differed in that would deal
   * the clips differently.
   */
  private static List<Path> entries(Path folder) {
    try (Stream<Path> list = Files.list(folder)) {
      return list.filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .sorted(Comparator.comparing(Path::toString))
          .toList();
    } catch (IOException e) {
      throw InputException.of(
          "unreadable-file",
          Location.CALL,
          "cannot read the folder " + folder + ": " + Destination.reason(e),
          "allow reading it, or name the other scenes");
    }
  }

  /**
   * Refuses a link that leads out of the root. The caller chose the folder, in the root or not, but
   * a search or a glob found the link.
   */
  private List<Diagnostic> escape(Path file, Path given) {
    Diagnostics faults = new Diagnostics();
    if (Files.isSymbolicLink(file) && !Inputs.real(file).startsWith(Inputs.real(given))) {
      faults.attempt(
          () -> {
            root.confine(file, SourceText.of(file.toString(), "").whole());
            return file;
          });
    }
    return faults.list();
  }

  /** Tells whether a file is named as a style or a cast, which scenes share. */
  private static boolean isShared(Path file) {
    return SHARED.matcher(String.valueOf(file.getFileName())).matches();
  }

  private static boolean hasScript(Path file) {
    return new Diagnostics()
        .attempt(() -> keys(Trees.read(text(file), new Diagnostics())).contains("script"))
        .orElse(true);
  }

  private static List<String> keys(Node tree) {
    return tree instanceof Node.Mapping
        ? tree.entries().stream().map(entry -> Names.normal(entry.name())).toList()
        : List.of();
  }

  private boolean isScene(Path file) {
    try {
      return switch (Names.ending(file)) {
        case "toon" -> true;
        case "txt" -> readsAsScript(text(file)) || passOver(file);
        default -> !Names.stem(file).endsWith(".about") && holdsScene(file);
      };
    } catch (InputException e) {
      // It may well be a scene with a slip in it, so it should fail as one.
      return true;
    }
  }

  private boolean holdsScene(Path file) {
    Node tree = Trees.read(text(file), new Diagnostics());
    List<String> keys = keys(tree);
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
