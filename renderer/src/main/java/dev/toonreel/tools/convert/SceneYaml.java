package dev.toonreel.tools.convert;

import dev.toonreel.puppet.move.TreeText;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a scene's tree as YAML for people to edit: a step or an actor a line, where it fits. */
final class SceneYaml {
  private static final int WIDTH = 100;

  /** Safe without quotes inside { } too. */
  private static final Pattern PLAIN =
      Pattern.compile("\\p{L}[\\p{L}\\p{N}_.'/-]*+(?: [\\p{L}\\p{N}_.'-]++)*+|[1-9]\\d*+x\\d++");

  /** Words that other YAML readers would not take for text. */
  private static final Pattern NOT_TEXT = Pattern.compile("(?i)null|true|false|yes|no|on|off|y|n");

  private SceneYaml() {}

  static String write(Node scene) {
    List<String> lines = new ArrayList<>();
    for (Node.Entry entry : scene.entries()) {
      lines.addAll(entry(entry, 0, entry.value() instanceof Node.Mapping));
    }
    return String.join("\n", lines) + "\n";
  }

  private static List<String> entry(Node.Entry entry, int indent, boolean spread) {
    String key = scalar(entry.key()) + ":";
    Node value = entry.value();
    if (!spread && fits(value, indent + key.length() + 1)) {
      return List.of(key + " " + inline(value));
    }
    return Stream.concat(Stream.of(key), block(value, indent + 2).stream().map(line -> "  " + line))
        .toList();
  }

  private static List<String> block(Node node, int indent) {
    List<String> lines = new ArrayList<>();
    if (node instanceof Node.Mapping mapping) {
      mapping.values().forEach(entry -> lines.addAll(entry(entry, indent, false)));
      return lines;
    }
    for (Node item : node.items()) {
      List<String> inner = fits(item, indent + 2) ? List.of(inline(item)) : block(item, indent + 2);
      lines.add("- " + inner.get(0));
      inner.stream().skip(1).forEach(line -> lines.add("  " + line));
    }
    return lines;
  }

  private static boolean fits(Node node, int column) {
    if (node instanceof Node.Mapping mapping) {
      return mapping.values().stream().allMatch(entry -> entry.value() instanceof Node.Scalar)
          && column + inline(node).length() <= WIDTH;
    }
    return node instanceof Node.Scalar || node.items().isEmpty();
  }

  private static String inline(Node node) {
    if (node instanceof Node.Mapping mapping) {
      return mapping.values().stream()
          .map(entry -> scalar(entry.key()) + ": " + inline(entry.value()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return node instanceof Node.Scalar scalar ? scalar(scalar) : "[]";
  }

  private static String scalar(Node.Scalar scalar) {
    String text = scalar.value();
    return !scalar.quoted() || (PLAIN.matcher(text).matches() && !NOT_TEXT.matcher(text).matches())
        ? text
        : TreeText.quoted(text);
  }
}
