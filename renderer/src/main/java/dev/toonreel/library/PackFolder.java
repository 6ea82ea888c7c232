package dev.toonreel.library;

import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Folders;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The packs in one folder, by name. */
final class PackFolder {

  /** The kinds whose endings tell them in any folder. */
  private static final Set<Kind> ANYWHERE =
      Set.of(Kind.MOVE, Kind.STYLE, Kind.WARDROBE, Kind.ROLE, Kind.PHRASES);

  private final Map<Kind, Map<String, Pack>> packs = new EnumMap<>(Kind.class);
  private final Inputs inputs;
  private final boolean builtIn;
  private @Nullable Map<String, String> aliases;

  private PackFolder(Inputs inputs, boolean builtIn) {
    this.builtIn = builtIn;
    // What is opened only to learn its name is no input of the scene, and its faults are not news.
    this.inputs = inputs.fork();
  }

  static PackFolder builtIn(Inputs inputs) {
    PackFolder folder = new PackFolder(inputs, true);
    BuiltInPacks.ALL.forEach(pack -> folder.add(pack.kind(), pack.id(), pack.file()));
    return folder;
  }

  /** Lists a user's packs. JSON packs go first, so that they beat their own artwork to a name. */
  static PackFolder of(Path path, Location namedAt, Inputs inputs) {
    inputs.confine(path, namedAt);
    inputs.searched(path);
    if (!Files.isDirectory(path)) {
      throw InputException.of("missing-file", namedAt, "no folder " + path);
    }
    PackFolder folder = new PackFolder(inputs, false);
    // A link that leads out of the root folder is not followed even to learn a name.
    List<Path> files =
        Folders.files(path, inputs.diagnostics()).stream()
            .filter(file -> inputs.allows(file, namedAt))
            .toList();
    files.stream().filter(file -> Names.ending(file).equals("json")).forEach(folder::addJson);
    Set<Path> packFolders = folder.foldersOfOnePack();
    files.stream()
        .filter(file -> !Names.ending(file).equals("json"))
        .filter(file -> Kind.MOVE.takes(file) || !packFolders.contains(file.resolveSibling("")))
        .forEach(folder::addByEnding);
    return folder;
  }

  private static String folderName(Path file) {
    return String.valueOf(file.toAbsolutePath().resolveSibling("").getFileName());
  }

  /** Returns the folders whose {@code body.json} or {@code place.json} owns the art beside it. */
  private Set<Path> foldersOfOnePack() {
    return packs.values().stream()
        .flatMap(named -> named.values().stream())
        .filter(pack -> Names.stem(pack.file()).equals(pack.kind().word()))
        .map(pack -> pack.file().resolveSibling(""))
        .collect(Collectors.toSet());
  }

  private void addJson(Path file) {
    Diagnostics ignored = new Diagnostics();
    Optional<Node> tree =
        ignored.attempt(() -> Trees.read(inputs.text(file, Location.CALL), ignored));
    String stem = Names.stem(file);
    String byName = stem.equals("body") || stem.equals("place") ? folderName(file) : stem;
    if (tree.isEmpty()) {
      // Whoever asks for it by this name should hear what is wrong with it.
      Stream.of(Kind.MOVE, Kind.BODY, Kind.PLACE).forEach(kind -> add(kind, byName, file));
    }
    tree.flatMap(Kind::of).ifPresent(kind -> add(kind, idOf(tree.get()).orElse(byName), file));
  }

  private static Optional<String> idOf(Node pack) {
    return pack.entries().stream()
        .filter(entry -> entry.name().equals("id") && entry.value() instanceof Node.Scalar)
        .map(entry -> entry.value().text())
        .findFirst();
  }

  private void addByEnding(Path file) {
    Stream.of(Kind.values())
        .filter(kind -> kind.takes(file))
        .filter(kind -> ANYWHERE.contains(kind) || kind.folder().equals(folderName(file)))
        .findFirst()
        .or(
            () ->
                Stream.of(Kind.BODY, Kind.SOUND, Kind.MUSIC)
                    .filter(kind -> kind.takes(file))
                    .findFirst())
        .ifPresent(kind -> add(kind, kind.idOf(file), file));
  }

  private void add(Kind kind, String id, Path file) {
    packs
        .computeIfAbsent(kind, each -> new TreeMap<>())
        .putIfAbsent(Names.normal(id), new Pack(kind, id, file));
  }

  Optional<Pack> find(Kind kind, String name) {
    return Optional.ofNullable(packs.getOrDefault(kind, Map.of()).get(Names.normal(name)));
  }

  Collection<Pack> all(Kind kind) {
    return packs.getOrDefault(kind, Map.of()).values();
  }

  /** Returns each alias of a move, as written, with the move's id. */
  Map<String, String> aliases() {
    if (aliases == null) {
      aliases = builtIn ? BuiltInPacks.aliases() : statedAliases();
    }
    return aliases;
  }

  private Map<String, String> statedAliases() {
    Map<String, String> found = new LinkedHashMap<>();
    for (Pack pack : all(Kind.MOVE)) {
      inputs
          .diagnostics()
          .attempt(() -> MoveFiles.info(pack.file(), inputs))
          .ifPresent(info -> info.aliases().forEach(alias -> found.putIfAbsent(alias, pack.id())));
    }
    return found;
  }
}
