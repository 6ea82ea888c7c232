package dev.toonreel.source;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Reads YAML from SnakeYAML's events. Its own tree keeps two buffers' worth of marks for each
 * value, which a file near the size limit cannot afford.
 */
final class YamlTree {
  /** A value with a name, and how much an alias of it stands for. */
  private record Anchored(Node node, long values, int depth) {}

  private final SourceText source;
  private final Parser parser;
  private final Diagnostics diagnostics;
  private final Map<String, Anchored> anchors = new LinkedHashMap<>();
  private final TreeParts parts;
  private long values;
  private long aliased;
  private int deepest;

  private YamlTree(SourceText source, Diagnostics diagnostics) {
    this.source = source;
    this.diagnostics = diagnostics;
    this.parts = new TreeParts(diagnostics);
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    this.parser = new ParserImpl(new StreamReader(YamlSlips.tidy(source.text())), options);
  }

  static Node read(SourceText source, Diagnostics diagnostics) {
    try {
      return new YamlTree(source, diagnostics).stream();
    } catch (MarkedYAMLException e) {
      throw YamlSlips.explain(e, source);
    } catch (YAMLException e) {
      throw YamlSlips.explain(e, source);
    }
  }

  private Node stream() {
    parser.getEvent();
    Node root = new Node.Scalar("", false, source.at(1, 1));
    while (parser.checkEvent(Event.ID.DocumentStart)) {
      Location start = at(parser.getEvent());
      Node document = value(0, "");
      parser.getEvent();
      if (root instanceof Node.Scalar scalar && scalar.isNull()) {
        root = document;
      } else if (!(document instanceof Node.Scalar scalar && scalar.isNull())) {
        throw InputException.of(
            "second-document",
            start,
            "a second document starts here",
            "remove the --- line, or give each scene a file of its own");
      }
    }
    return root;
  }

  private Node value(int depth, String key) {
    NodeEvent event = (NodeEvent) parser.getEvent();
    if (event instanceof AliasEvent) {
      return alias(event, depth);
    }
    long before = values++;
    int deepestBefore = deepest;
    deepest = depth;
    parts.count(depth, at(event));
    Node node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar)
            : event.is(Event.ID.MappingStart) ? mapping(event, depth) : sequence(event, depth, key);
    String tag =
        event instanceof ScalarEvent scalar
            ? scalar.getTag()
            : ((CollectionStartEvent) event).getTag();
    if (tag != null && !tag.startsWith("tag:yaml.org")) {
      diagnostics.error(
          "syntax", at(event), "YAML reads a leading ! as a tag", "put the text in quotes");
    }
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), new Anchored(node, values - before, deepest - depth));
    }
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private Node alias(NodeEvent event, int depth) {
    Anchored anchored = anchors.get(event.getAnchor());
    if (anchored == null) {
      throw InputException.of(
          "unknown-anchor",
          at(event),
          "no anchor &" + event.getAnchor() + " is complete before this alias",
          "if the * is part of the text, put the text in quotes");
    }
    values += anchored.values();
    aliased += anchored.values();
    if (aliased > Limits.ALIASED_VALUES) {
      throw InputException.of(
          "limit", at(event), "aliases expand past the limit of 2,000,000 values");
    }
    deepest = Math.max(deepest, depth + anchored.depth());
    parts.count(depth + anchored.depth(), at(event));
    return anchored.node();
  }

  private Node scalar(ScalarEvent event) {
    boolean plain = event.getScalarStyle() == DumperOptions.ScalarStyle.PLAIN;
    return parts.scalar(event.getValue(), !plain, at(event));
  }

  private Node sequence(Event start, int depth, String key) {
    List<Node> items = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      int stepsBefore = parts.steps();
      Node item = value(depth + 1, "");
      parts.countStep(key, stepsBefore, item.at());
      items.add(item);
    }
    parser.getEvent();
    return new Node.Sequence(List.copyOf(items), at(start));
  }

  private Node mapping(Event start, int depth) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    List<Node> merged = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      Node key = value(depth + 1, "");
      Node value = value(depth + 1, key instanceof Node.Scalar word ? word.value() : "");
      if (!(key instanceof Node.Scalar name)) {
        throw InputException.of(
            "syntax",
            key.at(),
            "a key must be plain text",
            "put text that starts with { or [ in quotes");
      }
      if (name.value().equals("<<") && !name.quoted()) {
        merged.addAll(value instanceof Node.Sequence several ? several.values() : List.of(value));
      } else {
        YamlSlips.checkComment(name, value, diagnostics);
        parts.addOnce(entries, new Node.Entry(name, value));
      }
    }
    parser.getEvent();
    merged.forEach(
        each -> each.entries().forEach(entry -> entries.putIfAbsent(entry.name(), entry)));
    return new Node.Mapping(List.copyOf(entries.values()), at(start));
  }

  private Location at(Event event) {
    return source.at(event.getStartMark().getLine() + 1, event.getStartMark().getColumn() + 1);
  }
}
