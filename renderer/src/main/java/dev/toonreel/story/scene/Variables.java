package dev.toonreel.story.scene;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Fills {@code ${name}} in text that has already been parsed, so a value never changes structure.
 */
public final class Variables {
  private static final Pattern NAME = Pattern.compile("\\$\\{([^{}\\n]++)}");

  /** From the strongest source to the weakest. */
  private final List<Map<String, String>> sources;

  private final Set<String> asked = new TreeSet<>();
  private long filledLength;

  /** Looks names up in each source in turn; letter case, space, - and _ may differ. */
  public Variables(List<Map<String, String>> sources) {
    this.sources = sources;
  }

  /** Fills every value of a scene but those of its {@code vars}, and reports unfilled names. */
  static Node fill(Node scene, Overrides overrides, Diagnostics diagnostics) {
    Map<String, String> vars = new LinkedHashMap<>();
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : scene.entries()) {
      if (Names.normal(entry.name()).equals("vars")) {
        diagnostics
            .attempt(entry.value()::entries)
            .orElse(List.of())
            .forEach(
                each -> vars.put(each.name(), diagnostics.attempt(each.value()::text).orElse("")));
      } else {
        entries.add(entry);
      }
    }
    Variables variables = new Variables(List.of(overrides.values(), overrides.row(), vars));
    Node filled = variables.fill(new Node.Mapping(entries, scene.at()), diagnostics);
    variables.warnOfSlips(overrides.values().keySet(), diagnostics);
    return filled;
  }

  /**
   * A name that is set but unused may be meant for another scene, unless it is all but one here.
   */
  private void warnOfSlips(Set<String> set, Diagnostics diagnostics) {
    List<String> unset = asked.stream().filter(name -> Names.find(name, set).isEmpty()).toList();
    for (String name : set) {
      if (Names.find(name, asked).isEmpty()) {
        Names.nearest(name, unset)
            .ifPresent(
                meant ->
                    diagnostics.warning(
                        "unused-value",
                        Location.CALL,
                        "the scene has no ${" + name + "} to set",
                        "did you mean " + meant + "?"));
      }
    }
  }

  private Node fill(Node node, Diagnostics diagnostics) {
    if (node instanceof Node.Sequence list) {
      List<Node> items = list.values().stream().map(item -> fill(item, diagnostics)).toList();
      return same(items, list.values()) ? list : new Node.Sequence(items, list.at());
    }
    if (node instanceof Node.Mapping mapping) {
      List<Node.Entry> entries =
          mapping.values().stream().map(entry -> fill(entry, diagnostics)).toList();
      return same(entries, mapping.values()) ? mapping : new Node.Mapping(entries, mapping.at());
    }
    if (!(node instanceof Node.Scalar scalar) || !scalar.value().contains("${")) {
      return node;
    }
    try {
      return new Node.Scalar(fill(scalar.value(), scalar.at()), true, scalar.at());
    } catch (InputException e) {
      if (filledLength > Limits.FILE_BYTES) {
        throw e;
      }
      diagnostics.addAll(e.diagnostics());
      return new Node.Broken(e, scalar.at());
    }
  }

  @SuppressWarnings("ReferenceEquality") // What has nothing to fill is kept, not copied.
  private Node.Entry fill(Node.Entry entry, Diagnostics diagnostics) {
    Node value = fill(entry.value(), diagnostics);
    if (Names.normal(entry.name()).equals("chart") && value instanceof Node.Mapping bars) {
      value = labelled(bars, diagnostics);
    }
    return value == entry.value() ? entry : new Node.Entry(entry.key(), value);
  }

  /** A chart's labels are the only keys that are text to be shown. */
  private Node labelled(Node.Mapping bars, Diagnostics diagnostics) {
    return new Node.Mapping(
        bars.values().stream()
            .map(
                bar ->
                    fill(bar.key(), diagnostics) instanceof Node.Scalar label
                        ? new Node.Entry(label, bar.value())
                        : bar)
            .toList(),
        bars.at());
  }

  /** Returns text with its names filled; what is filled in is not scanned again. */
  public String fill(String text, Location at) {
    Diagnostics faults = new Diagnostics();
    String filled =
        NAME.matcher(text)
            .replaceAll(
                match -> Matcher.quoteReplacement(value(match.group(1).strip(), at, faults)));
    faults.throwIfErrors();
    return filled;
  }

  /** Returns what a scene must say to give this very text once filled. */
  public static String literal(String text) {
    return text.replace("${", "${$}{");
  }

  private static boolean same(List<?> these, List<?> those) {
    return IntStream.range(0, these.size()).allMatch(i -> these.get(i) == those.get(i));
  }

  private String value(String name, Location at, Diagnostics faults) {
    if (name.equals("$")) {
      return "$";
    }
    asked.add(name);
    for (Map<String, String> source : sources) {
      Optional<String> value = Names.find(name, source.keySet()).map(source::get);
      if (value.isPresent()) {
        filledLength += value.get().length();
        if (filledLength > Limits.FILE_BYTES) {
          throw InputException.of(
              "limit", at, "once filled, the text is past the limit of 32 MB a file");
        }
        return value.get();
      }
    }
    List<String> known =
        sources.stream().flatMap(source -> source.keySet().stream()).sorted().toList();
    faults.error(
        "unfilled-name",
        at,
        "${" + name + "} has no value",
        Names.nearest(name, known)
            .map(nearest -> "did you mean ${" + nearest + "}?")
            .orElse(
                "give it with --set "
                    + name
                    + "=..., in a data row or under vars; ${$}{ writes a plain ${"));
    return "";
  }
}
