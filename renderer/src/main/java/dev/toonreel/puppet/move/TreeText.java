package dev.toonreel.puppet.move;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays a tree out as JSON or YAML for people to read: a statement a line, numbers as typed. */
public final class TreeText {
  private static final Pattern LITERAL =
      Pattern.compile("true|false|-?(0|[1-9]\\d*+)(\\.\\d++)?([eE][+-]?\\d++)?");

  /** Characters that JSON allows in a string, and YAML refuses or takes for the end of a line. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\x7f-\\x9f\\u2028\\u2029\\ufeff\\ufffe\\uffff]");

  private static final Pattern PLAIN_KEY = Pattern.compile("[a-z]\\w*+");
  private static final int WIDTH = 100;

  private TreeText() {}

  /** Returns a tree as a JSON document. */
  public static String json(Node root) {
    StringBuilder out = new StringBuilder();
    json(root, "", out);
    return out.append('\n').toString();
  }

  private static void json(Node node, String indent, StringBuilder out) {
    if (fitsALine(node)) {
      out.append(inline(node));
    } else if (node instanceof Node.Sequence list) {
      String before = "[";
      for (Node item : list.values()) {
        json(item, indent + "  ", out.append(before).append("\n  ").append(indent));
        before = ",";
      }
      out.append('\n').append(indent).append(']');
    } else {
      // A block's header stays on the line that opens it, as it does in the text form.
      boolean header = isStatement(node);
      String inner = header ? indent : indent + "  ";
      String gap = header ? " " : "\n" + inner;
      String before = "{";
      for (Node.Entry entry : node.entries()) {
        json(
            entry.value(),
            inner,
            out.append(before).append(gap).append(quoted(entry.name())).append(": "),
            header);
        before = ",";
      }
      out.append(header ? " " : "\n" + indent).append('}');
    }
  }

  private static void json(Node node, String indent, StringBuilder out, boolean inStatement) {
    if (inStatement && node instanceof Node.Mapping) {
      out.append(inline(node));
    } else {
      json(node, indent, out);
    }
  }

  private static boolean isStatement(Node node) {
    return node.entries().stream()
        .limit(1)
        .anyMatch(first -> List.of("op", "when").contains(first.name()));
  }

  private static boolean fitsALine(Node node) {
    return node instanceof Node.Scalar
        || (children(node).allMatch(Node.Scalar.class::isInstance)
            && inline(node).length() <= WIDTH);
  }

  private static Stream<Node> children(Node node) {
    return node instanceof Node.Sequence list
        ? list.values().stream()
        : node.entries().stream().map(Node.Entry::value);
  }

  /** Returns a mapping as a YAML document. */
  static String yaml(Node root) {
    return String.join("\n", yamlLines(root)) + "\n";
  }

  private static List<String> yamlLines(Node node) {
    List<String> lines = new ArrayList<>();
    if (node instanceof Node.Sequence list) {
      for (Node item : list.values()) {
        List<String> inner = fitsALine(item) ? List.of(inline(item)) : yamlLines(item);
        lines.add("- " + inner.get(0));
        inner.stream().skip(1).forEach(line -> lines.add("  " + line));
      }
      return lines;
    }
    for (Node.Entry entry : node.entries()) {
      String key = PLAIN_KEY.matcher(entry.name()).matches() ? entry.name() : quoted(entry.name());
      if (fitsALine(entry.value())) {
        lines.add(key + ": " + inline(entry.value()));
      } else {
        lines.add(key + ":");
        yamlLines(entry.value()).forEach(line -> lines.add("  " + line));
      }
    }
    return lines;
  }

  private static String inline(Node node) {
    if (node instanceof Node.Scalar scalar) {
      boolean literal = !scalar.quoted() && LITERAL.matcher(scalar.value()).matches();
      return scalar.isNull() ? "null" : literal ? scalar.value() : quoted(scalar.value());
    }
    if (node instanceof Node.Sequence list) {
      return list.values().stream()
          .map(TreeText::inline)
          .collect(Collectors.joining(", ", "[", "]"));
    }
    return node.entries().isEmpty()
        ? "{}"
        : node.entries().stream()
            .map(entry -> quoted(entry.name()) + ": " + inline(entry.value()))
            .collect(Collectors.joining(", ", "{ ", " }"));
  }

  /** Returns text in double quotes, which JSON and YAML read alike. */
  public static String quoted(String text) {
    String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
    return '"'
        + UNPRINTABLE
            .matcher(escaped)
            .replaceAll(found -> "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)))
        + '"';
  }
}
