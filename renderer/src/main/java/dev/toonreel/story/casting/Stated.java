package dev.toonreel.story.casting;

import dev.toonreel.source.Node;
import dev.toonreel.story.scene.Dresser;
import dev.toonreel.story.scene.Variables;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A description taken apart: the cast keys in it, such as {@code voice: old_woman}, and the rest.
 *
 * @param words the stretches that are left
 */
record Stated(List<Node.Entry> keys, List<Span> words) {
  private static final Pattern KEY =
      Pattern.compile(
          "(?i)(?<![^\\s,;(])("
              + String.join("|", Dresser.keys())
              + ")\\s*+:\\s*+(\\[[^\\]]*+\\]|\\{[^}]*+\\}|\"[^\"]*+\"|[^,;\\n)]++)");
  private static final Pattern ITEM = Pattern.compile("[^,\\[\\]{}]++");
  private static final Pattern SIDE = Pattern.compile("[^:]++");

  static Stated in(List<Span> description) {
    Map<String, Node.Entry> keys = new LinkedHashMap<>();
    List<Span> words = new ArrayList<>();
    for (Span span : description) {
      int from = span.start();
      for (Matcher key = span.matcher(KEY); key.find(); from = key.end()) {
        words.add(span.between(from, key.start()));
        keys.put(
            Words.key(key.group(1)),
            new Node.Entry(scalar(span.group(key, 1)), value(span.group(key, 2))));
      }
      words.add(span.between(from, span.end()));
    }
    return new Stated(List.copyOf(keys.values()), words);
  }

  private static Node value(Span span) {
    if (span.first() == '[') {
      return new Node.Sequence(span.all(ITEM).<Node>map(Stated::scalar).toList(), span.at());
    }
    if (span.first() == '{') {
      return new Node.Mapping(
          span.all(ITEM)
              .map(item -> item.all(SIDE).toList())
              .filter(sides -> !sides.isEmpty())
              .map(
                  sides ->
                      new Node.Entry(scalar(sides.get(0)), scalar(sides.get(sides.size() - 1))))
              .toList(),
          span.at());
    }
    return scalar(span);
  }

  private static Node.Scalar scalar(Span span) {
    return new Node.Scalar(Variables.literal(span.name()), false, span.at());
  }
}
