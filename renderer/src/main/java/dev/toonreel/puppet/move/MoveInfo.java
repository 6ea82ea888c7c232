package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a pack holds beside its program.
 *
 * @param name the id, unless given
 * @param license empty unless given, as is the author
 * @param set {@code any}, or the set that the move was written for: {@code twos}, {@code fours} or
 *     {@code legless}
 * @param mood the face while the move plays
 * @param hands the shapes of the left hand and the right while it plays; empty leaves them
 * @param posture the one that it takes or needs; empty if it does not say
 */
public record MoveInfo(
    String id,
    String name,
    String version,
    String license,
    String author,
    List<String> aliases,
    String set,
    @Nullable String mood,
    List<Hand> hands,
    Optional<Footing> posture,
    NamedPoses poses,
    About about) {

  static final List<String> KEYS =
      List.of(
          "toonreel",
          "name",
          "version",
          "license",
          "author",
          "aliases",
          "set",
          "mood",
          "hands",
          "posture",
          "poses",
          "about");

  private static final List<String> SETS =
      Stream.concat(Stream.of("any"), Stream.of(JointSet.values()).map(JointSet::id)).toList();
  private static final String FIRST_VERSION = "1.0.0";

  /** Returns the facts of a move that states none. */
  public static MoveInfo bare(String id) {
    return new MoveInfo(
        id,
        id,
        FIRST_VERSION,
        "",
        "",
        List.of(),
        "any",
        null,
        List.of(),
        Optional.empty(),
        NamedPoses.NONE,
        About.NONE);
  }

  static MoveInfo read(String id, Fields fields, Diagnostics faults) {
    return new MoveInfo(
        id,
        fields.get("name", Node::text).orElse(id),
        fields.get("version", Node::text).orElse(FIRST_VERSION),
        fields.get("license", Node::text).orElse(""),
        fields.get("author", Node::text).orElse(""),
        fields
            .get("aliases", node -> node.items().stream().map(Node::name).toList())
            .orElse(List.of()),
        fields.get("set", node -> node.oneOf("set", SETS)).orElse("any"),
        fields.get("mood", node -> Names.normal(node.name())).orElse(null),
        fields.get("hands", MoveInfo::hands).orElse(List.of()),
        fields.get("posture", node -> node.oneOf("posture", Footing.class)),
        fields.get("poses", node -> NamedPoses.read(node, faults)).orElse(NamedPoses.NONE),
        fields.get("about", node -> About.read(node, faults)).orElse(About.NONE));
  }

  private static List<Hand> hands(Node node) {
    List<Node> both = node instanceof Node.Sequence ? node.items() : List.of(node, node);
    if (both.size() != 2) {
      throw InputException.of(
          "wrong-type",
          node.at(),
          "expected one shape for both hands, or two",
          "write [left, right]");
    }
    return both.stream().map(each -> each.oneOf("hand", Hand.class)).toList();
  }
}
