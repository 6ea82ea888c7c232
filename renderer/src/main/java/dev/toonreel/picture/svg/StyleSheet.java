package dev.toonreel.picture.svg;

import dev.toonreel.source.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules of a file's {@code <style>} elements, and the cascade over them. */
final class StyleSheet {
  private static final Set<String> SCREEN =
      Set.of("screen", "all", "only screen", "(prefers-color-scheme:light)");

  private record Rule(Selector selector, int order, List<Css.Declaration> declarations) {}

  private final Svg svg;
  private final Map<String, List<Rule>> rulesByKey = new HashMap<>();
  private final IdentityHashMap<Element, Map<String, String>> declared = new IdentityHashMap<>();
  private int count;

  StyleSheet(Svg svg) {
    this.svg = svg;
  }

  void add(Element style) {
    String text = style.children().stream().map(Element::text).collect(Collectors.joining());
    if (!style.get("media").equals("print") && style.get("type").matches("(?i)(text/css.*)?")) {
      addRules(Css.withoutComments(text).replace("<!--", "").replace("-->", ""), style, true);
    }
  }

  private void addRules(String text, Element style, boolean outermost) {
    int from = 0;
    while (from < text.length()) {
      int open = Css.find(text, "{;", from);
      String head = text.substring(from, open).strip();
      int close = text.startsWith("{", open) ? Css.find(text, "}", open + 1) : open;
      String block = close > open ? text.substring(open + 1, close) : "";
      if (head.startsWith("@")) {
        atRule(head, block, style, outermost);
      } else {
        addRule(head, block, style);
      }
      from = close + 1;
    }
  }

  private void atRule(String head, String block, Element style, boolean outermost) {
    String query = head.replaceFirst("^@media\\s*", "").replace(": ", ":");
    if (outermost && SCREEN.contains(query)) {
      addRules(block, style, false);
    } else if (head.startsWith("@import")) {
      svg.warn("svg-outside", style, "does not follow " + Names.quoted(head), "copy the rules in");
    } else if (!query.matches("(?s)print|.*scheme:dark.*|@(charset|namespace|font-face).*")) {
      svg.unsupported(style, "has " + Names.quoted(head) + ", which is skipped");
    }
  }

  private void addRule(String selectors, String block, Element style) {
    List<Css.Declaration> declarations = Css.declarations(block);
    if (Css.find(block, "{", 0) < block.length()) {
      svg.unsupported(
          style, "has rules nested in " + Names.quoted(selectors) + ", which are skipped");
    }
    Runnable step = () -> svg.budget().styleWork(1, style);
    for (String each : Css.split(selectors, ",")) {
      svg.budget().element(style);
      try {
        Selector selector = Selector.parse(each, step);
        rulesByKey
            .computeIfAbsent(selector.key(), key -> new ArrayList<>())
            .add(new Rule(selector, count++, declarations));
      } catch (Selector.Unknown e) {
        svg.unsupported(style, "has the selector " + Names.quoted(each) + ", which is skipped");
      }
    }
  }

  /** Returns the winning value of each property that is set on the element itself. */
  Map<String, String> declared(Element element) {
    return declared.computeIfAbsent(element, this::cascade);
  }

  private Map<String, String> cascade(Element element) {
    Map<String, String> values = new HashMap<>(8);
    element
        .attributes()
        .forEach(
            (name, value) -> {
              if (StyleProperties.isAttribute(name)) {
                StyleProperties.put(name, value.strip(), values, element, svg);
              }
            });
    List<Css.Declaration> declarations = new ArrayList<>();
    matching(element).forEach(rule -> declarations.addAll(rule.declarations()));
    declarations.addAll(Css.declarations(element.get("style")));
    svg.budget().styleWork(2L * declarations.size(), element);
    declarations.sort(Comparator.comparing(Css.Declaration::important));
    for (Css.Declaration each : declarations) {
      StyleProperties.put(each.name(), each.value(), values, element, svg);
    }
    return values;
  }

  private List<Rule> matching(Element element) {
    if (rulesByKey.isEmpty()) {
      return List.of();
    }
    List<String> keys = new ArrayList<>(List.of("*", element.tag(), "#" + element.get("id")));
    Css.words(element.get("class")).forEach(name -> keys.add("." + name));
    return keys.stream()
        .flatMap(key -> rulesByKey.getOrDefault(key, List.of()).stream())
        .filter(rule -> rule.selector().test().test(element))
        .sorted(
            Comparator.<Rule>comparingInt(rule -> rule.selector().specificity())
                .thenComparingInt(Rule::order))
        .toList();
  }
}
