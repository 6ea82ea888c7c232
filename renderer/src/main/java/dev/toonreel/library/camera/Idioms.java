package dev.toonreel.library.camera;

import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One director's taste. The pack {@code camera/directors.yaml} explains each figure. */
public record Idioms(
    double opening,
    double hurried,
    double drags,
    double longest,
    double cut,
    double face,
    double push,
    Map<Situation, Map<ShotSize, Double>> costs,
    Map<String, Double> feelings) {

  /** It is read when first needed, which a film without a director is spared. */
  private static final class Shipped {
    static final Map<String, Idioms> ALL =
        each(
            Trees.read(
                new Inputs()
                    .text(BuiltIns.folder("camera").resolve("directors.yaml"), Location.CALL),
                new Diagnostics()),
            name -> name,
            Idioms::read);
  }

  public static Idioms of(String director) {
    return Objects.requireNonNull(Shipped.ALL.get(director), director);
  }

  /** Returns the cost of one second. */
  public double cost(Situation situation, ShotSize size) {
    return Objects.requireNonNull(Objects.requireNonNull(costs.get(situation)).get(size));
  }

  /** Returns how strong a mood is, from 0 to 1. */
  public double strength(String mood) {
    return feelings.getOrDefault(mood, 0.0);
  }

  private static Idioms read(Node director) {
    Map<String, Node> keys = each(director, name -> name, node -> node);
    Function<String, Node> key = name -> Objects.requireNonNull(keys.get(name), name);
    return new Idioms(
        key.apply("opening").number(),
        key.apply("hurried").number(),
        key.apply("drags").number(),
        key.apply("longest").number(),
        key.apply("cut").number(),
        key.apply("face").number(),
        key.apply("push").number(),
        each(
            key.apply("costs"),
            name -> Situation.valueOf(name.toUpperCase(Locale.ROOT)),
            row ->
                each(row, name -> ShotSize.valueOf(name.toUpperCase(Locale.ROOT)), Node::number)),
        each(key.apply("feelings"), name -> name, Node::number));
  }

  private static <K, V> Map<K, V> each(
      Node mapping, Function<String, K> key, Function<Node, V> value) {
    return mapping.entries().stream()
        .collect(
            Collectors.toUnmodifiableMap(
                entry -> key.apply(entry.name()), entry -> value.apply(entry.value())));
  }
}
