package dev.toonreel.picture.svg;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** One SVG file while it is read: its elements, their styles, and the warnings about them. */
final class Svg {
  private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");
  private static final int MOST_WARNINGS = 100;

  private final SourceText source;
  private final Element root;
  private final Inputs inputs;
  private final Budget budget;
  private final Map<String, Element> byId = new HashMap<>();
  private final StyleSheet sheet;
  private final Set<String> said = new HashSet<>();

  Svg(SourceText source, Inputs inputs, Budget budget) {
    this.source = source;
    this.root = Xml.read(source, inputs.diagnostics());
    this.inputs = inputs;
    this.budget = budget;
    this.sheet = new StyleSheet(this);
    if (!root.is("svg")) {
      throw InputException.of(
          "not-svg", root.at(), "expected <svg>, found <" + root.tag() + ">", "export it as SVG");
    }
    index(root);
  }

  /** Returns the text of an SVG, which may be gzipped, or declare an encoding such as Latin-1. */
  static SourceText decode(String name, byte[] bytes, Path folder) {
    if (bytes.length > 2 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
      try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
        return SourceText.of(name, Inputs.text(name, in).text(), folder);
      } catch (IOException e) {
        throw InputException.of(
            "bad-image", SourceText.of(name, "").whole(), "this compressed SVG is damaged");
      }
    }
    return Xml.declaredEncoding(bytes)
        .map(encoding -> SourceText.of(name, new String(bytes, encoding), folder))
        .orElseGet(() -> SourceText.decode(name, bytes, folder));
  }

  private void index(Element element) {
    if (!element.get("id").isEmpty()) {
      byId.putIfAbsent(element.get("id"), element);
    }
    switch (element.tag()) {
      case "style" -> sheet.add(element);
      case "script" -> warn("svg-unsupported", element, "is never run", "remove it");
      case "animate", "animateTransform", "animateMotion", "animateColor", "set" ->
          warn("svg-unsupported", element, "is not played", "move the part with a move instead");
      default -> element.children().forEach(this::index);
    }
  }

  Element root() {
    return root;
  }

  String name() {
    return source.name();
  }

  Path folder() {
    return source.folder();
  }

  Inputs inputs() {
    return inputs;
  }

  Budget budget() {
    return budget;
  }

  StyleSheet sheet() {
    return sheet;
  }

  /** Returns the style that an element has where it stands in the file. */
  Style styleOf(Element element) {
    Element parent = element.parent();
    return (parent == null ? Style.NONE : styleOf(parent)).inside(element, this);
  }

  /**
   * Returns the element that {@code #id} or {@code url(#id)} means, and warns if there is none.
   *
   * @param tags those that it may have; any, if none is given
   */
  Optional<Element> target(Element from, String reference, String... tags) {
    String address = Css.unquoted(Css.Call.of(reference).inside());
    if (!address.startsWith("#")) {
      warn(
          "svg-outside",
          from,
          "refers to " + Names.quoted(address) + ", which is not in this file",
          "copy it in, and refer to it as #id");
      return Optional.empty();
    }
    String id = address.substring(1);
    Element found = byId.containsKey(id) ? byId.get(id) : byId.get(unescaped(id));
    if (found == null || (tags.length > 0 && !List.of(tags).contains(found.tag()))) {
      String fault = found == null ? "does not exist" : "is no " + String.join(" or ", tags);
      warn("svg-reference", from, "refers to " + Names.quoted(address) + ", which " + fault, null);
      return Optional.empty();
    }
    return Optional.of(found);
  }

  /** Decodes {@code %20} and the like. A {@code %} that starts no such code stays as it is. */
  static String unescaped(String address) {
    return URLDecoder.decode(
        STRAY_PERCENT.matcher(address).replaceAll("%25").replace("+", "%2B"),
        StandardCharsets.UTF_8);
  }

  void unsupported(Element element, String what) {
    warn("svg-unsupported", element, what, null);
  }

  void invalid(Element element, String name, String value) {
    String fault =
        "has " + name + " " + Names.quoted(value) + ", which is not understood and is skipped";
    warn("svg-value", element, fault, null);
  }

  /** Warns about an element. The same fault is told once, where it first stands. */
  void warn(String code, Element element, String fault, @Nullable String fix) {
    String message = "<" + element.tag() + "> " + fault;
    if (said.size() <= MOST_WARNINGS && said.add(message)) {
      boolean last = said.size() > MOST_WARNINGS;
      inputs
          .diagnostics()
          .warning(
              code,
              element.at(),
              last ? message + "; further faults are not listed" : message,
              fix);
    }
  }
}
