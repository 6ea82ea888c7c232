package dev.toonreel.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The keys of one mapping, read one by one. A faulty value is reported and gives no result, so that
 * reading goes on and one run finds every fault.
 */
public final class Fields {
  private final Location at;
  private final Diagnostics diagnostics;
  private final Map<String, Node.Entry> entries = new LinkedHashMap<>();
  private final List<String> unknown = new ArrayList<>();

  /**
   * Reports every key that is not among the known ones; letter case, space, - and _ may differ.
   *
   * @throws InputException if the node is no mapping
   */
  public Fields(Node node, Collection<String> known, Diagnostics diagnostics) {
    this.at = node.at();
    this.diagnostics = diagnostics;
    for (Node.Entry entry : node.entries()) {
      Optional<String> key = Names.find(entry.name(), known);
      if (key.isEmpty()) {
        reportUnknown(entry, known);
      } else if (entries.putIfAbsent(key.get(), entry) != null) {
        diagnostics.error(
            "duplicate-key",
            entry.key().at(),
            Names.quoted(key.get()) + " is given twice",
            "remove one of them");
      }
    }
  }

  private void reportUnknown(Node.Entry entry, Collection<String> known) {
    unknown.add(Names.nearest(entry.name(), known).orElse(entry.name()));
    boolean bare =
        entry.value() instanceof Node.Scalar value && value.value().isEmpty() && !value.quoted();
    String fix = Diagnostics.suggest(entry.name(), known);
    if (bare && entry.name().matches("\\w+:\\S.*")) {
      fix = "put a space after the colon";
    } else if (bare && followsComma(entry.key().at())) {
      fix =
          "inside { } a comma ends the value: put text that has one in quotes, and write decimals with a point";
    }
    diagnostics.error(
        "unknown-key", entry.key().at(), "unknown key " + Names.quoted(entry.name()), fix);
  }

  private static boolean followsComma(Location at) {
    String line = at.source().line(at.line());
    return line.substring(0, Math.max(0, Math.min(line.length(), at.column() - 1)))
        .strip()
        .endsWith(",");
  }

  public Location at() {
    return at;
  }

  /** Returns the known keys that were given, in the file's order. */
  public Set<String> keys() {
    return entries.keySet();
  }

  /** Tells whether a key was reported as unknown, which may explain a missing one. */
  public boolean hasUnknown() {
    return !unknown.isEmpty();
  }

  public boolean has(String key) {
    return entries.containsKey(key);
  }

  /** Returns where a key stands, else where the mapping does. */
  public Location at(String key) {
    Node.Entry entry = entries.get(key);
    return entry == null ? at : entry.key().at();
  }

  public Optional<Node> node(String key) {
    return Optional.ofNullable(entries.get(key)).map(Node.Entry::value);
  }

  /** Reads a key's value if it was given: {@code get("x", Node::number).orElse(0.5)}. */
  public <T> Optional<T> get(String key, Function<Node, T> reader) {
    return node(key).flatMap(value -> diagnostics.attempt(() -> reader.apply(value)));
  }

  /** Returns the keys of a key's value; none if it was not given, or is no mapping. */
  public Fields inner(String key, List<Key> known) {
    return get(key, value -> new Fields(value, Key.names(known), diagnostics))
        .orElseGet(() -> new Fields(new Node.Mapping(List.of(), at), List.of(), diagnostics));
  }

  /** Reads a number if it was given. */
  public OptionalDouble number(String key, Function<Node, Double> reader) {
    return get(key, reader).map(OptionalDouble::of).orElse(OptionalDouble.empty());
  }

  /** Reads a key's value, and reports it if missing. */
  public <T> Optional<T> require(String key, Function<Node, T> reader) {
    if (!has(key) && !unknown.contains(key)) {
      diagnostics.error("missing-key", at, Names.quoted(key) + " is missing");
    }
    return get(key, reader);
  }

  /** Returns the keys that a body's or place's JSON file may have: those of both, then its own. */
  public static List<String> packKeys(String... own) {
    return Stream.concat(
            Stream.of("$schema", "toonreel", "id", "name", "version", "license", "author", "about"),
            Stream.of(own))
        .toList();
  }

  /** Refuses a file whose {@code toonreel} key names a format newer than this release reads. */
  public static void checkVersion(Node file) {
    for (Node.Entry entry : file.entries()) {
      if (Names.normal(entry.name()).equals("toonreel")
          && entry.value().whole(1, Integer.MAX_VALUE) > Limits.FORMAT_VERSION) {
        throw InputException.of(
            "newer-format",
            entry.value().at(),
            "this file is in format version "
                + entry.value().text()
                + ", and this toonreel reads up to version "
                + Limits.FORMAT_VERSION,
            "upgrade toonreel");
      }
    }
  }
}
