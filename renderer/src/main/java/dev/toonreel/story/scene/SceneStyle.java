package dev.toonreel.story.scene;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Key;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A style: defaults for the keys at the top of a scene, and nothing more. Each value keeps its
 * location, so a path in it is relative to the style's own file.
 */
public record SceneStyle(String name, Node.Mapping defaults) {
  /** The style of a scene that names none, which every other one comes down from. */
  public static final String CLASSIC = "classic";

  private static final List<String> KEYS =
      Fields.packKeys(
          Stream.concat(Stream.of("extends"), Key.names(SceneKeys.STYLED).stream())
              .toArray(String[]::new));

  /** Reads a style by id or path, with those that it extends. */
  public static SceneStyle read(String name, Location at, Library library) {
    Path file = library.file(Kind.STYLE, name, at);
    return new SceneStyle(Kind.STYLE.idOf(file), defaults(file, at, library, new HashSet<>()));
  }

  private static Node.Mapping defaults(Path file, Location at, Library library, Set<Path> seen) {
    Diagnostics diagnostics = library.inputs().diagnostics();
    Node tree = Trees.read(library.inputs().text(file, at), diagnostics);
    if (!seen.add(Inputs.real(file))) {
      throw InputException.of("style-cycle", at, "these styles extend each other in a circle");
    }
    Fields.checkVersion(tree);
    Fields fields = new Fields(tree, KEYS, diagnostics);
    List<String> styled = Key.names(SceneKeys.STYLED);
    Node.Mapping own =
        new Node.Mapping(
            tree.entries().stream()
                .filter(entry -> Names.find(entry.name(), styled).isPresent())
                .toList(),
            tree.at());
    Path base =
        fields
            .get("extends", value -> base(value, file, library))
            .orElseGet(() -> builtIn(CLASSIC));
    return base.equals(file) ? own : over(own, defaults(base, fields.at("extends"), library, seen));
  }

  /** A user's {@code story} may extend the built-in one, whose name it takes. */
  private static Path base(Node name, Path file, Library library) {
    // Kits that lie side by side know each other by name.
    Path found =
        library.find(Kind.STYLE, name.name()).isEmpty()
                && name.name().matches("[\\w -]+")
                && Files.exists(file.resolveSibling(name.name() + ".style.yaml"))
            ? file.resolveSibling(name.name() + ".style.yaml")
            : library.file(Kind.STYLE, name.name(), name.at());
    Path replaced = builtIn(Kind.STYLE.idOf(found));
    if (found.equals(file) && !Files.exists(replaced)) {
      throw InputException.of("style-cycle", name.at(), "a style cannot extend itself");
    }
    return found.equals(file) ? replaced : found;
  }

  private static Path builtIn(String id) {
    return BuiltIns.folder(Kind.STYLE.folder()).resolve(id + ".style.yaml");
  }

  /** Returns a scene with the keys that it leaves out. */
  Node.Mapping under(Node scene) {
    return over(scene, defaults);
  }

  /** Mappings are merged, so that one colour of a palette can be given alone. */
  private static Node.Mapping over(Node own, Node.Mapping defaults) {
    Map<String, Node.Entry> left = new LinkedHashMap<>();
    defaults.values().forEach(entry -> left.put(Names.normal(entry.name()), entry));
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : own.entries()) {
      Node.Entry usual = left.remove(Names.normal(entry.name()));
      entries.add(
          usual != null
                  && usual.value() instanceof Node.Mapping inner
                  && entry.value() instanceof Node.Mapping
              ? new Node.Entry(entry.key(), over(entry.value(), inner))
              : entry);
    }
    entries.addAll(left.values());
    return new Node.Mapping(entries, own.at());
  }

  /** Returns one of its values. */
  public Optional<Node> get(String key) {
    return defaults.values().stream()
        .filter(entry -> Names.normal(entry.name()).equals(Names.normal(key)))
        .map(Node.Entry::value)
        .findFirst();
  }

  /** Tells whether a key that is {@code plain} or {@code full} is the latter. */
  public boolean isFull(String key) {
    return get(key).map(Node::name).map(Names::normal).filter("full"::equals).isPresent();
  }
}
