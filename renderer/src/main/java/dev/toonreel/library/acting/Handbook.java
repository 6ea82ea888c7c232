package dev.toonreel.library.acting;

import dev.toonreel.puppet.pose.Gesture;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How actors carry themselves, as the pack {@code acting/handbook.yaml} has it.
 *
 * @param walks speeds by mood
 * @param stances ways to stand, for a mood whose attitude leaves the hands free
 * @param shifts what a listener may change to
 * @param beats what a stressed word adds, by mood
 * @param cues the kind of clause that each word makes, and {@code hints} the mood
 * @param reactions a listener's mood, by the line's
 */
public record Handbook(
    Map<String, Double> walks,
    Map<String, Gesture> attitudes,
    List<Gesture> stances,
    List<Gesture> shifts,
    List<Phrasing> gestures,
    Map<String, Gesture> beats,
    Map<String, String> cues,
    Map<String, String> hints,
    Map<String, String> reactions,
    Map<String, Spring> springs,
    Map<String, List<KeyPose>> routines) {
  /**
   * A gesture, and the kinds of clause and the moods that it suits; with a shake of the head or
   * without.
   */
  public record Phrasing(List<String> cues, List<String> moods, Gesture pose, boolean shake) {}

  /** How a loose part swings, in degrees a pixel, and how much of a lean it undoes. */
  public record Spring(double across, double down, double hangs) {}

  /** One pose of a routine, reached over some seconds and held for some more. */
  public record KeyPose(
      Gesture pose, double over, double hold, double tilt, @Nullable Mouth mouth, boolean stays) {}

  /** It is read when first needed, since a scene with plain acting may never need it. */
  private static final class Shipped {
    static final Handbook BOOK =
        read(
            Trees.read(
                new Inputs()
                    .text(BuiltIns.folder("acting").resolve("handbook.yaml"), Location.CALL),
                new Diagnostics()));
  }

  public static Handbook shipped() {
    return Shipped.BOOK;
  }

  public List<KeyPose> routine(String name) {
    return Objects.requireNonNull(routines.get(name), name);
  }

  public Gesture attitude(String mood) {
    return attitudes.getOrDefault(mood, Gesture.REST);
  }

  public Gesture beat(String mood) {
    return beats.getOrDefault(mood, beats.getOrDefault("usual", Gesture.REST));
  }

  private static Handbook read(Node book) {
    Map<String, Node> parts = each(book, node -> node);
    Function<String, Node> part = name -> Objects.requireNonNull(parts.get(name), name);
    return new Handbook(
        each(part.apply("walks"), Node::number),
        each(part.apply("attitudes"), Handbook::pose),
        part.apply("stances").items().stream().map(Handbook::pose).toList(),
        part.apply("shifts").items().stream().map(Handbook::pose).toList(),
        part.apply("gestures").items().stream().map(Handbook::phrasing).toList(),
        each(part.apply("beats"), Handbook::pose),
        byWord(part.apply("cues")),
        byWord(part.apply("hints")),
        each(part.apply("reactions"), Node::name),
        each(part.apply("springs"), Handbook::spring),
        each(part.apply("routines"), row -> row.items().stream().map(Handbook::keyPose).toList()));
  }

  private static <T> Map<String, T> each(Node mapping, Function<Node, T> reader) {
    Map<String, T> all = new LinkedHashMap<>();
    mapping.entries().forEach(entry -> all.put(entry.name(), reader.apply(entry.value())));
    return all;
  }

  private static Optional<Node> key(Node mapping, String name) {
    return Optional.ofNullable(each(mapping, node -> node).get(name));
  }

  private static double number(Node mapping, String name) {
    return key(mapping, name).map(Node::number).orElse(0.0);
  }

  private static List<String> words(Node text) {
    return List.of(text.text().split(" ", -1));
  }

  private static Map<String, String> byWord(Node lists) {
    Map<String, String> kinds = new HashMap<>();
    each(lists, Handbook::words)
        .forEach((kind, words) -> words.forEach(word -> kinds.put(word, kind)));
    return kinds;
  }

  private static Phrasing phrasing(Node row) {
    return new Phrasing(
        words(key(row, "for").orElseThrow()),
        key(row, "moods").map(Handbook::words).orElse(List.of()),
        pose(key(row, "pose").orElseThrow()),
        key(row, "shake").isPresent());
  }

  private static Spring spring(Node row) {
    return new Spring(number(row, "across"), number(row, "down"), number(row, "hangs"));
  }

  private static KeyPose keyPose(Node row) {
    return new KeyPose(
        pose(key(row, "pose").orElseThrow()),
        number(row, "over"),
        number(row, "hold"),
        number(row, "tilt"),
        key(row, "mouth").map(node -> node.oneOf("mouth", Mouth.class)).orElse(null),
        key(row, "stays").isPresent());
  }

  private static Gesture pose(Node row) {
    return Gesture.read(row.entries());
  }
}
