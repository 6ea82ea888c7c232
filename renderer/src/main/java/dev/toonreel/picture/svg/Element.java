package dev.toonreel.picture.svg;

import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element of an SVG file, or a run of its text. */
final class Element {
  static final String TEXT = "#text";

  private static final List<String> NAMING =
      List.of("inkscape:label", "data-name", "serif:id", "id");

  private final String tag;
  private final Map<String, String> attributes;
  private final @Nullable Element parent;
  private final List<Element> children = new ArrayList<>(0);
  private final Location tagEnd;
  private final @Nullable Element previous;
  private final int position;
  private @Nullable Element lastElement;

  /** Makes an element, as the last child of its parent. */
  Element(String tag, Map<String, String> attributes, @Nullable Element parent, Location tagEnd) {
    this.tag = tag;
    this.attributes = attributes;
    this.parent = parent;
    this.tagEnd = tagEnd;
    this.previous = parent == null ? null : parent.lastElement;
    this.position = previous == null ? 1 : previous.position + 1;
    if (parent != null) {
      parent.children.add(this);
      parent.lastElement = tag.equals(TEXT) ? previous : this;
    }
  }

  /** Returns its name, which has a prefix only if it is from another namespace than SVG's. */
  String tag() {
    return tag;
  }

  boolean is(String name) {
    return tag.equals(name);
  }

  Map<String, String> attributes() {
    return attributes;
  }

  boolean has(String attribute) {
    return attributes.containsKey(attribute);
  }

  /** Returns an attribute without space around it; empty if it is missing. */
  String get(String attribute) {
    return attributes.getOrDefault(attribute, "").strip();
  }

  /** Returns the characters of a run of text. */
  String text() {
    return attributes.getOrDefault(TEXT, "");
  }

  /**
   * Returns the layer's name as Inkscape, Illustrator or Affinity keeps it, then its id, where it
   * has them.
   */
  List<String> names() {
    List<String> names = new ArrayList<>(0);
    for (String attribute : NAMING) {
      if (!get(attribute).isEmpty()) {
        names.add(get(attribute));
      }
    }
    return List.copyOf(names);
  }

  @Nullable Element parent() {
    return parent;
  }

  /** Returns the element before this one in its parent. */
  @Nullable Element previous() {
    return previous;
  }

  /** Returns its place among its parent's elements, from 1. */
  int position() {
    return position;
  }

  int positionFromEnd() {
    return parent == null || parent.lastElement == null
        ? 1
        : parent.lastElement.position - position + 1;
  }

  List<Element> children() {
    return children;
  }

  /** Returns where its start tag opens; the parser tells only where it ends. */
  Location at() {
    SourceText source = tagEnd.source();
    for (int line = tagEnd.line(); line > 0; line--) {
      String text = source.line(line);
      int open = text.lastIndexOf('<', line == tagEnd.line() ? tagEnd.column() - 2 : text.length());
      if (open >= 0) {
        return source.at(line, text.codePointCount(0, open) + 1);
      }
    }
    return tagEnd;
  }
}
