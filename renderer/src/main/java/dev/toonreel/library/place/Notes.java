package dev.toonreel.library.place;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a place's JSON file says of one layer, beyond what its name does.
 *
 * @param narrow how far it moves to the right on a stage that is 1080 wide
 * @param only the one shape of stage that shows it
 */
public record Notes(
    Optional<Double> depth,
    Optional<Double> parallax,
    Optional<Double> narrow,
    Optional<Boards.Aspect> only,
    Optional<Spot.Facing> facing,
    List<String> words,
    List<String> roles,
    Optional<String> station) {

  static final Notes NONE =
      new Notes(
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          List.of(),
          List.of(),
          Optional.empty());

  private static final List<String> KEYS =
      List.of("depth", "parallax", "narrow", "only", "facing", "words", "roles", "station");

  /** Reads the notes on each layer, by the normal form of its name. */
  public static Map<String, Notes> readAll(Node layers, Diagnostics diagnostics) {
    Map<String, Notes> all = new HashMap<>();
    for (Node.Entry entry : layers.entries()) {
      all.put(Names.normal(entry.name()), read(new Fields(entry.value(), KEYS, diagnostics)));
    }
    return Map.copyOf(all);
  }

  private static Notes read(Fields fields) {
    return new Notes(
        fields.get("depth", value -> value.number(-500, 900)),
        fields.get("parallax", value -> value.number(0, 2)),
        fields.get("narrow", value -> value.number(-2000, 2000)),
        fields.get("only", value -> value.oneOf("shape", Boards.Aspect.class)),
        fields.get("facing", value -> value.oneOf("facing", Spot.Facing.class)),
        fields.get("words", Notes::words).orElse(List.of()),
        fields.get("roles", Notes::words).orElse(List.of()),
        fields.get("station", Node::name));
  }

  /** Reads a list of words in their normal form. */
  public static List<String> words(Node list) {
    return list.items().stream().map(item -> Names.normal(item.text())).toList();
  }
}
