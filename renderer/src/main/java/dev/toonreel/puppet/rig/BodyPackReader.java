package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a body pack's JSON, and reports each fault that shows without its artwork. */
final class BodyPackReader {
  static final List<String> KEYS =
      Fields.packKeys(
          "set",
          "height",
          "views",
          "joints",
          "parents",
          "colors",
          "faces",
          "blink",
          "mouths",
          "tones",
          "hands",
          "slides",
          "builds",
          "skins",
          "outfit",
          "settings",
          "voice");
  private static final double FARTHEST = 1e9;

  private final Diagnostics diagnostics;

  BodyPackReader(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  BodyPack read(Node root, Path file) {
    Fields.checkVersion(root);
    Fields fields = new Fields(root, KEYS, diagnostics);
    String id = fields.get("id", Node::name).orElseGet(() -> idOf(file));
    for (String key : List.of("version", "license", "author")) {
      var unused = fields.get(key, Node::text);
    }
    Optional<Fields> voice =
        fields.get("voice", node -> new Fields(node, List.of("pitch", "suits"), diagnostics));
    return new BodyPack(
        id,
        fields.get("name", Node::text).orElse(id),
        fields.get("about", Node::text).orElse(""),
        fields.get("set", node -> node.oneOf("set", JointSet.class)),
        fields.get("height", node -> node.number(1, 100_000)).orElse(Body.STANDARD_HEIGHT),
        fields.require("views", this::views).orElse(Map.of()),
        fields.get("joints", node -> each(node.items(), this::joint)).orElse(List.of()),
        fields.get("parents", node -> each(node.entries(), BodyPackReader::link)).orElse(List.of()),
        fields.get("colors", this::colors).orElse(Map.of()),
        Faces.read(fields, diagnostics),
        fields.get("settings", this::settings).orElse(Map.of()),
        voice
            .flatMap(each -> each.get("pitch", node -> OptionalDouble.of(node.number(40, 1000))))
            .orElse(OptionalDouble.empty()),
        voice
            .flatMap(each -> each.get("suits", node -> List.of(node.name().split(" +"))))
            .orElse(List.of()),
        Dressing.read(fields, diagnostics));
  }

  private static String idOf(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    return Names.stem(file).equals("body") && folder != null && folder.getFileName() != null
        ? String.valueOf(folder.getFileName())
        : Names.stem(file);
  }

  private Map<View, BodyPack.Sheet> views(Node node) {
    if (node.entries().isEmpty()) {
      throw InputException.of(
          "missing-key", node.at(), "a body needs a view", "add \"front\": \"front.svg\"");
    }
    Fields fields = new Fields(node, Stream.of(View.values()).map(View::id).toList(), diagnostics);
    Map<View, BodyPack.Sheet> views = new EnumMap<>(View.class);
    for (View view : View.values()) {
      fields.get(view.id(), this::sheet).flatMap(each -> each).ifPresent(s -> views.put(view, s));
    }
    return views;
  }

  private Optional<BodyPack.Sheet> sheet(Node node) {
    if (node instanceof Node.Scalar) {
      return Optional.of(sheet(node, Optional.empty(), Optional.empty()));
    }
    Fields fields = new Fields(node, List.of("svg", "feet", "height"), diagnostics);
    Optional<Point2D> feet = fields.get("feet", BodyPackReader::point);
    Optional<Double> height = fields.get("height", each -> each.number(0.001, FARTHEST));
    return fields.require("svg", svg -> sheet(svg, feet, height));
  }

  private static BodyPack.Sheet sheet(Node file, Optional<Point2D> feet, Optional<Double> height) {
    return new BodyPack.Sheet(Inputs.resolve(file.name(), file.at()), file.at(), feet, height);
  }

  static Point2D point(Node node) {
    if (!(node instanceof Node.Sequence) || node.items().size() != 2) {
      throw InputException.of("wrong-type", node.at(), "expected two numbers", "write [x, y]");
    }
    return new Point2D.Double(
        node.items().get(0).number(-FARTHEST, FARTHEST),
        node.items().get(1).number(-FARTHEST, FARTHEST));
  }

  private BodyPack.Named joint(Node node) {
    BodyPack.Named joint = named(node);
    if (Channels.WHOLE_BODY.contains(joint.name())
        || joint.name().equals(BodyPack.WHOLE_BODY)
        || joint.name().startsWith("pivot")) {
      throw InputException.of(
          "reserved-name",
          node.at(),
          Names.quoted(node.name()) + " cannot name a joint",
          "dx, dy, sx, sy, rot, body and pivot already have a meaning; choose another name");
    }
    return joint;
  }

  private static BodyPack.Link link(Node.Entry entry) {
    return new BodyPack.Link(named(entry.key()), named(entry.value()));
  }

  private static BodyPack.Named named(Node node) {
    return new BodyPack.Named(Names.normal(node.name()), node.at());
  }

  Map<String, List<BodyPack.Swatch>> colors(Node node) {
    Map<String, List<BodyPack.Swatch>> slots = new LinkedHashMap<>();
    Map<Color, String> owners = new HashMap<>();
    for (Node.Entry slot : node.entries()) {
      List<Node> listed =
          slot.value() instanceof Node.Sequence list ? list.values() : List.of(slot.value());
      if (listed.isEmpty()) {
        diagnostics.error("bad-color", slot.value().at(), "a slot needs at least one colour");
      }
      slots.put(slot.name(), each(listed, color -> swatch(color, slot.name(), owners)));
    }
    return slots;
  }

  private static BodyPack.Swatch swatch(Node node, String slot, Map<Color, String> owners) {
    Color color =
        Colors.parse(node.name())
            .map(parsed -> new Color(parsed.getRGB()))
            .orElseThrow(
                () ->
                    InputException.of(
                        "bad-color",
                        node.at(),
                        Names.quoted(node.name()) + " is not a colour",
                        "write it as the SVG does, such as \"#f2b48c\""));
    String owner = owners.putIfAbsent(color, slot);
    if (owner != null) {
      throw InputException.of(
          "duplicate-color",
          node.at(),
          Colors.text(color) + " is already in the slot " + Names.quoted(owner),
          "give each slot colours of its own; a difference of 1 is enough");
    }
    return new BodyPack.Swatch(color, node.at());
  }

  private Map<String, Double> settings(Node node) {
    Map<String, Double> settings = new LinkedHashMap<>();
    for (Node.Entry entry : node.entries()) {
      diagnostics.attempt(entry.value()::number).ifPresent(n -> settings.put(entry.name(), n));
    }
    return Collections.unmodifiableMap(settings);
  }

  private <T, R> List<R> each(List<T> items, Function<T, R> reader) {
    return items.stream()
        .flatMap(item -> diagnostics.attempt(() -> reader.apply(item)).stream())
        .toList();
  }
}
