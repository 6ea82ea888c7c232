package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the layers whose names stand for joints, and settles which side each is on. */
final class NamedLayers {
  /** A layer, with what its name and those around it say. */
  private record Layer(Group group, LayerName name, double x) {
    Chain limb() {
      return Chain.of(name.part());
    }
  }

  private final List<Layer> layers = new ArrayList<>();
  private final IdentityHashMap<Group, String> joints = new IdentityHashMap<>();
  private final Collection<String> own;
  private final List<String> notes;
  private final boolean fours;
  private final boolean facesLeft;

  /**
   * Reads a drawing's names.
   *
   * @param own the names that a pack gives other meanings, as keys
   * @param notes takes what was assumed
   */
  NamedLayers(Group root, Collection<String> own, boolean saidToFaceLeft, List<String> notes) {
    this.own = own;
    this.notes = notes;
    root.children().forEach(child -> collect(child, LayerName.NOTHING));
    List<Layer> wings = of(layer -> LayerName.isWing(layer.group()));
    if (legs() > 2 || !wings.containsAll(ofPart("arm"))) {
      // Wings serve as arms only where there are none.
      layers.removeAll(wings);
    }
    fours =
        of(layer -> layer.limb() == Chain.ARM && !layer.name().part().equals("hand")).isEmpty()
            && legs() > 2;
    if (!fours) {
      promote("hand", "arm");
      promote("foot", "leg");
    }
    if (hasLimbs() && ofPart("head").isEmpty()) {
      called(root, "face|cara|rosto|visage|gesicht")
          .findFirst()
          .ifPresent(
              face ->
                  face.centre()
                      .ifPresent(
                          centre ->
                              layers.add(new Layer(face, LayerName.of("head"), centre.getX()))));
    }
    boolean headLeft = fours ? middle(ofPart("head")) < middle(ofPart("leg")) : looksLeft(root);
    facesLeft = saidToFaceLeft || headLeft;
    if (headLeft && !saidToFaceLeft) {
      notes.add("it faces left");
    }
    Stream.of(Chain.values()).forEach(this::settle);
  }

  /** Returns the joint of a layer, if it is one. */
  Optional<String> joint(Group layer) {
    return Optional.ofNullable(joints.get(layer));
  }

  boolean facesLeft() {
    return facesLeft;
  }

  boolean isOnFours() {
    return fours;
  }

  /** Makes limbs of the hands or feet of a body that has no more of them than that. */
  private void promote(String end, String limb) {
    List<Layer> all = of(layer -> layer.limb() == Chain.of(limb));
    if (all.size() <= 2
        && all.equals(ofPart(end))
        && all.stream()
            .flatMap(layer -> layer.group().all())
            .flatMap(group -> group.names().stream())
            .noneMatch(name -> Labels.key(name).startsWith("pivot"))) {
      layers.replaceAll(
          layer ->
              all.contains(layer)
                  ? new Layer(layer.group(), layer.name().as(limb), layer.x())
                  : layer);
    }
  }

  /**
   * Tells whether the face lies well to the left on the head or, if none is named, the toes point
   * left.
   */
  private boolean looksLeft(Group root) {
    Rectangle2D head = Boxes.union(ofPart("head"), layer -> layer.group().drawing().solidBounds());
    Rectangle2D features =
        Boxes.union(
            called(root, "nose|beak|snout|muzzle|mouth|eyes?").toList(),
            layer -> layer.drawing().solidBounds());
    return features.isEmpty()
        ? Toes.pointLeft(of(layer -> layer.limb() == Chain.LEG).stream().map(Layer::group).toList())
        : hasLimbs()
            && !head.isEmpty()
            && features.getCenterX() < head.getCenterX() - 0.15 * head.getWidth();
  }

  private static Stream<Group> called(Group root, String word) {
    return root.all()
        .filter(
            layer ->
                !layer.hidden()
                    && layer.names().stream()
                        .flatMap(name -> Labels.wordsOf(name).stream())
                        .anyMatch(each -> each.matches(word)));
  }

  boolean hasLimbs() {
    return !of(layer -> layer.limb() == Chain.ARM || layer.limb() == Chain.LEG).isEmpty();
  }

  private void collect(Group group, LayerName outer) {
    if (group.hidden() || group.names().stream().anyMatch(name -> own.contains(Labels.key(name)))) {
      return;
    }
    LayerName name = LayerName.of(group).inside(outer);
    if (name.part().equals(LayerName.BACKDROP)) {
      return;
    }
    boolean pair = name.plural() && name.side().isEmpty() && Chain.of(name.part()) != Chain.NONE;
    // A name such as "Potato Head" or "Left side" may stand over the whole character.
    boolean wrapper =
        !name.part().equals("torso")
            && group.all().skip(1).anyMatch(each -> LayerName.of(each).part().equals("torso"));
    if (name.isJoint() && !pair && !wrapper) {
      group.centre().ifPresent(centre -> layers.add(new Layer(group, name, centre.getX())));
    }
    boolean told = !wrapper && (name.isJoint() || name.part().equals(LayerName.SIDE_ALONE));
    for (Group child : group.children()) {
      // Two nameless shapes in "Legs" are a leg each.
      if (pair && group.children().size() == 2 && LayerName.of(child).part().isEmpty()) {
        LayerName one = new LayerName(name.part(), "", name.end(), false);
        child.centre().ifPresent(centre -> layers.add(new Layer(child, one, centre.getX())));
      }
      collect(child, told ? name : outer);
    }
  }

  private long legs() {
    List<Layer> legs = ofPart("leg");
    long named = legs.stream().map(leg -> leg.name().end() + leg.name().side()).distinct().count();
    return legs.stream().allMatch(leg -> leg.name().side().isEmpty()) ? legs.size() : named;
  }

  private void settle(Chain limb) {
    List<Layer> all = of(layer -> layer.limb() == limb);
    if (limb == Chain.NONE) {
      all.forEach(layer -> joints.put(layer.group(), layer.name().part()));
    } else if (fours && limb != Chain.EAR) {
      all.forEach(layer -> joints.put(layer.group(), ofFour(layer)));
    } else {
      // Artists often name the sides as the character would. The moves mean the viewer's.
      boolean swapped = isAhead(middle(onSide(all, "left")), middle(onSide(all, "right")));
      if (swapped) {
        notes.add(
            "the "
                + limb.name().toLowerCase(Locale.ROOT)
                + "s are named by its own left and right, so they swap names");
      }
      all.forEach(
          layer ->
              joints.put(
                  layer.group(),
                  (isRight(layer, swapped) ? "right " : "left ") + layer.name().part()));
    }
  }

  private boolean isRight(Layer layer, boolean swapped) {
    LayerName name = layer.name();
    if (!name.side().isEmpty()) {
      return name.side().equals("right") != swapped;
    }
    if (!name.end().isEmpty()) {
      return name.end().equals("front");
    }
    // A part of a limb that is named twice, outside and in, is on the outer one's side.
    Layer outer =
        of(each ->
                each.limb() == layer.limb()
                    && each.group().all().anyMatch(inner -> inner.equals(layer.group())))
            .get(0);
    return !isAhead(middle(ofPart(outer.name().part())), outer.x());
  }

  /**
   * Without words to go by, front legs are those nearer the head, and near legs are painted last.
   */
  private String ofFour(Layer layer) {
    List<Layer> alike =
        of(
            each ->
                each.name().part().equals(layer.name().part()) && endOf(each).equals(endOf(layer)));
    String side =
        layer.name().side().isEmpty()
            ? (alike.indexOf(layer) == alike.size() - 1 ? "right" : "left")
            : layer.name().side();
    return endOf(layer)
        + " "
        + side
        + " "
        + (layer.limb() == Chain.LEG ? layer.name().part() : "foot");
  }

  private String endOf(Layer layer) {
    String said = layer.name().end();
    return !said.isEmpty() ? said : isAhead(layer.x(), middle(ofPart("leg"))) ? "front" : "back";
  }

  /** Tells whether one x lies to the right of another, once the drawing faces right. */
  private boolean isAhead(double x, double other) {
    return facesLeft ? x < other : x > other;
  }

  private List<Layer> of(Predicate<Layer> test) {
    return layers.stream().filter(test).toList();
  }

  private List<Layer> ofPart(String part) {
    return of(layer -> layer.name().part().equals(part));
  }

  private static List<Layer> onSide(List<Layer> layers, String side) {
    return layers.stream().filter(layer -> layer.name().side().equals(side)).toList();
  }

  /** Returns their mean x; NaN, which is neither left nor right of anything, if there are none. */
  private static double middle(List<Layer> layers) {
    return layers.stream().mapToDouble(Layer::x).average().orElse(Double.NaN);
  }
}
