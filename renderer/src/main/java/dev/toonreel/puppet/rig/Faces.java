package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a body's switchable elements make up each expression. Elements go by their keys. */
final class Faces {

  static final List<String> FEATURES = List.of("eyes", "brows", "mouth", "extra");

  private static final String NEUTRAL = "neutral";
  private static final String NOTHING = "";
  private static final String SHUT = "eyesshut";
  private static final String OPEN = "mouthopen";

  /** The elements of a bare SVG that are needed even if it hides them. */
  static final Set<String> BARE = Set.of(SHUT, OPEN);

  private final Map<String, Map<String, String>> moods = new LinkedHashMap<>();
  private final Map<Mouth, String> mouths = new EnumMap<>(Mouth.class);

  /** The mouths of speech for the moods that have their own. */
  private final Map<String, Map<Mouth, String>> tones = new HashMap<>();

  private final Map<Hand, String> leftHand = new EnumMap<>(Hand.class);
  private final Map<Hand, String> rightHand = new EnumMap<>(Hand.class);
  private final Map<String, Slide> slides = new HashMap<>();
  private final Map<String, BodyPack.Named> elements = new LinkedHashMap<>();
  private @Nullable String blink;

  private Faces() {
    moods.put(NEUTRAL, Map.of());
  }

  static Faces read(Fields pack, Diagnostics diagnostics) {
    Faces faces = new Faces();
    for (Node.Entry mood : pack.get("faces", Node::entries).orElse(List.of())) {
      diagnostics
          .attempt(() -> faces.elements(mood.value(), FEATURES, diagnostics))
          .ifPresent(features -> faces.moods.put(Names.normal(mood.name()), features));
    }
    faces.blink = pack.get("blink", faces::element).orElse(null);
    pack.get("mouths", node -> faces.shapes(node, Mouth.class, diagnostics))
        .ifPresent(faces.mouths::putAll);
    for (Node.Entry tone : pack.get("tones", Node::entries).orElse(List.of())) {
      diagnostics
          .attempt(() -> new Fields(tone.value(), List.of("moods", "mouths"), diagnostics))
          .ifPresent(fields -> faces.readTone(fields, diagnostics));
    }
    pack.get("hands", node -> new Fields(node, List.of("left", "right"), diagnostics))
        .ifPresent(
            hands -> {
              hands
                  .get("left", node -> faces.shapes(node, Hand.class, diagnostics))
                  .ifPresent(faces.leftHand::putAll);
              hands
                  .get("right", node -> faces.shapes(node, Hand.class, diagnostics))
                  .ifPresent(faces.rightHand::putAll);
            });
    for (Node.Entry slide : pack.get("slides", Node::entries).orElse(List.of())) {
      diagnostics
          .attempt(() -> new Fields(slide.value(), List.of("with", "by"), diagnostics))
          .ifPresent(fields -> faces.readSlide(slide.name(), fields));
    }
    return faces;
  }

  private void readTone(Fields tone, Diagnostics diagnostics) {
    Map<Mouth, String> shapes =
        tone.require("mouths", node -> shapes(node, Mouth.class, diagnostics)).orElse(Map.of());
    tone.require("moods", node -> node.items().stream().map(Node::name).toList())
        .orElse(List.of())
        .forEach(mood -> tones.put(Names.normal(mood), shapes));
  }

  private void readSlide(String element, Fields slide) {
    Optional<Point2D> by = slide.require("by", BodyPackReader::point);
    slide
        .require("with", node -> node.oneOf("drive", Slide.Drive.class))
        .flatMap(drive -> by.map(far -> new Slide(drive, far.getX(), far.getY())))
        .ifPresent(found -> slides.put(Labels.key(element), found));
  }

  /** Reads the element for each shape of a mouth or a hand. */
  private <E extends Enum<E>> Map<E, String> shapes(
      Node node, Class<E> type, Diagnostics diagnostics) {
    List<String> names =
        Stream.of(type.getEnumConstants())
            .map(Enum::name)
            .map(name -> name.length() == 1 ? name : name.toLowerCase(Locale.ROOT))
            .toList();
    Map<E, String> shapes = new EnumMap<>(type);
    elements(node, names, diagnostics)
        .forEach(
            (name, element) -> shapes.put(type.getEnumConstants()[names.indexOf(name)], element));
    return shapes;
  }

  /**
   * Returns the face of a bare SVG: {@code eyes shut} replaces {@code eyes} in a blink, and {@code
   * mouth open} replaces {@code mouth} in speech. One that shows and replaces nothing is artwork.
   */
  static Faces named(Group root, Location at) {
    Map<String, Boolean> hidden = new HashMap<>();
    collect(root, hidden);
    Faces faces = new Faces();
    Map<String, String> neutral = new HashMap<>();
    for (String feature : List.of("eyes", "mouth")) {
      String other = feature.equals("eyes") ? SHUT : OPEN;
      boolean paired = hidden.containsKey(other) && !hidden.getOrDefault(feature, true);
      if (paired) {
        neutral.put(feature, feature);
        faces.elements.put(feature, new BodyPack.Named(feature, at));
      }
      if (paired || hidden.getOrDefault(other, false)) {
        faces.elements.put(other, new BodyPack.Named(other, at));
      }
    }
    faces.moods.put(NEUTRAL, neutral);
    faces.blink = SHUT;
    Stream.of(Mouth.C, Mouth.D, Mouth.E, Mouth.F).forEach(shape -> faces.mouths.put(shape, OPEN));
    for (Mouth shape : Mouth.values()) {
      String key = Labels.key("mouth shape " + shape);
      if (hidden.getOrDefault(key, false)) {
        faces.mouths.put(shape, key);
        faces.elements.put(key, new BodyPack.Named(key, at));
      }
    }
    return faces;
  }

  private static void collect(Group group, Map<String, Boolean> hidden) {
    group.names().stream()
        .flatMap(name -> Labels.keys(name).stream())
        .forEach(key -> hidden.putIfAbsent(key, group.hidden()));
    group.children().forEach(child -> collect(child, hidden));
  }

  private Map<String, String> elements(Node node, List<String> keys, Diagnostics diagnostics) {
    Fields fields = new Fields(node, keys, diagnostics);
    Map<String, String> found = new HashMap<>();
    for (String key : fields.keys()) {
      fields.get(key, this::element).ifPresent(element -> found.put(key, element));
    }
    return found;
  }

  private String element(Node node) {
    if (node instanceof Node.Scalar scalar && scalar.isNull()) {
      return NOTHING;
    }
    String key = Labels.key(node.name());
    elements.putIfAbsent(key, new BodyPack.Named(node.name(), node.at()));
    return key;
  }

  List<String> moods() {
    return List.copyOf(moods.keySet());
  }

  /** Returns how elements slide, by their keys. */
  Map<String, Slide> slides() {
    return slides;
  }

  /** Returns every switchable element by its key, as the pack first names it. */
  Map<String, BodyPack.Named> elements() {
    return elements;
  }

  /**
   * Returns the elements to draw. One that a view lacks gives way to the one that it would replace.
   */
  List<String> shown(Expression expression, Set<String> inView) {
    List<String> shown = new ArrayList<>();
    for (String feature : FEATURES) {
      shown.add(chosen(feature, expression, inView));
    }
    shown.add(hand(leftHand, expression.leftHand(), inView));
    shown.add(hand(rightHand, expression.rightHand(), inView));
    return shown;
  }

  private static String hand(Map<Hand, String> shapes, Hand shape, Set<String> inView) {
    String element = shapes.getOrDefault(shape, NOTHING);
    return inView.contains(element) ? element : shapes.getOrDefault(Hand.RELAXED, NOTHING);
  }

  String chosen(String feature, Expression expression, Set<String> inView) {
    String passing =
        switch (feature) {
          case "eyes" -> expression.blink() ? blink : null;
          case "mouth" ->
              tones
                  .getOrDefault(expression.mood(), mouths)
                  .getOrDefault(expression.mouth(), mouths.get(expression.mouth()));
          default -> null;
        };
    if (passing != null && inView.contains(passing)) {
      return passing;
    }
    String own = moods.getOrDefault(expression.mood(), Map.of()).get(feature);
    return own != null && (own.equals(NOTHING) || inView.contains(own))
        ? own
        : moods.getOrDefault(NEUTRAL, Map.of()).getOrDefault(feature, NOTHING);
  }
}
