package dev.toonreel.puppet.move;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a pack says of its move, for the catalogue. Text that was left out is empty, and line
 * numbers are those of the printed program.
 *
 * @param suits the body ids or sets that the move is meant for; empty for all
 * @param tree the whole of it as written, with any keys of the author's own
 */
public record About(
    String summary,
    String purpose,
    @Nullable Principle principle,
    List<Note> notes,
    List<Try> tries,
    List<String> related,
    List<String> suits,
    Node tree) {

  /** Says nothing. */
  public static final About NONE =
      read(new Node.Mapping(List.of(), Location.CALL), new Diagnostics());

  /** The principle of animation that the move shows. */
  public record Principle(String name, String text) {}

  /** A remark on one line of the program. */
  public record Note(int line, String text) {}

  /**
   * A change worth trying, for {@link Move#tried}: other defaults, a replacement, or both.
   *
   * @param line where {@code replace} gives way to {@code by}; 0 if nothing is replaced
   */
  public record Try(
      String text, Map<String, Double> with, int line, String replace, String by, Location at) {}

  /** Reads leniently: a part of another shape gets a warning, since the move plays without it. */
  static About read(Node tree, Diagnostics diagnostics) {
    Diagnostics faults = new Diagnostics();
    About about =
        new About(
            tree instanceof Node.Scalar text && !text.isNull()
                ? text.value()
                : part(tree, "summary", Node::text, faults).orElse(""),
            part(tree, "purpose", Node::text, faults).orElse(""),
            part(
                    tree,
                    "principle",
                    node -> new Principle(text(node, "name"), text(node, "text")),
                    faults)
                .orElse(null),
            list(tree, "notes", node -> new Note(line(node), text(node, "text")), faults),
            list(tree, "try", About::change, faults),
            list(tree, "related", Node::name, faults),
            list(tree, "suits", Node::name, faults),
            tree);
    for (Diagnostic fault : faults.list()) {
      Location at = tree.at().source().at(fault.line(), fault.column());
      diagnostics.warning(
          fault.code(), at, fault.message() + "; the catalogue leaves this out", fault.fix());
    }
    return about;
  }

  private static Try change(Node node) {
    Map<String, Double> with = new LinkedHashMap<>();
    find(node, "with")
        .map(Node::entries)
        .orElse(List.of())
        .forEach(entry -> with.put(entry.name(), entry.value().number()));
    boolean replaces = with.isEmpty() || find(node, "replace").isPresent();
    return new Try(
        text(node, "text"),
        Collections.unmodifiableMap(with),
        replaces ? line(node) : 0,
        replaces ? text(node, "replace") : "",
        replaces ? text(node, "by") : "",
        node.at());
  }

  private static <T> List<T> list(
      Node tree, String key, Function<Node, T> reader, Diagnostics faults) {
    return part(tree, key, Node::items, faults).orElse(List.of()).stream()
        .flatMap(item -> faults.attempt(() -> reader.apply(item)).stream())
        .toList();
  }

  private static <T> Optional<T> part(
      Node tree, String key, Function<Node, T> reader, Diagnostics faults) {
    return find(tree, key).flatMap(node -> faults.attempt(() -> reader.apply(node)));
  }

  private static int line(Node node) {
    return require(node, "line").whole(1, Integer.MAX_VALUE);
  }

  private static String text(Node node, String key) {
    return require(node, key).text();
  }

  private static Node require(Node node, String key) {
    return find(node, key)
        .orElseThrow(
            () -> InputException.of("missing-key", node.at(), Names.quoted(key) + " is missing"));
  }

  private static Optional<Node> find(Node node, String key) {
    List<Node.Entry> entries = node instanceof Node.Mapping mapping ? mapping.values() : List.of();
    return entries.stream()
        .filter(entry -> Names.normal(entry.name()).equals(key))
        .map(Node.Entry::value)
        .findFirst();
  }
}
