package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.picture.svg.Margins;
import dev.toonreel.source.Names;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a layer that holds both arms, or both legs, down the middle. */
final class Pairs {
  /** The share of a layer's height over which its halves must be apart. */
  private static final double APART = 0.4;

  private static final List<String> TROUSERS = List.of("pants", "trousers", "jeans", "leggings");

  private Pairs() {}

  static Group parted(Group root, List<String> notes) {
    Rectangle2D whole = root.drawing().solidBounds();
    // The legs of an animal that is seen from the side are no pair.
    return parted(root, whole.getHeight() > 0.8 * whole.getWidth(), notes);
  }

  private static Group parted(Group layer, boolean upright, List<String> notes) {
    boolean trousers =
        layer.names().stream()
            .anyMatch(name -> !Collections.disjoint(Labels.wordsOf(name), TROUSERS));
    LayerName name = trousers ? LayerName.of("legs") : LayerName.of(layer);
    Chain chain = Chain.of(name.part());
    if (LayerName.of(layer).side().isEmpty()
        && name.plural()
        && (chain == Chain.ARM || (chain == Chain.LEG && upright))
        && !layer.hidden()
        && !isParted(layer)
        && hasGap(layer.drawing())) {
      notes.add(
          Names.quoted(Labels.unescaped(layer.names().get(0)))
              + " is cut into a left and a right half");
      return layer.around(half(layer, 0).named(name.part()), half(layer, 1).named(name.part()));
    }
    boolean single = Chain.of(LayerName.of(layer).part()) != Chain.NONE && !name.plural();
    return single
        ? layer
        : layer.withChildren(
            layer.children().stream().map(child -> parted(child, upright, notes)).toList());
  }

  private static boolean isParted(Group layer) {
    double middle = layer.drawing().solidBounds().getCenterX();
    return layer
            .all()
            .skip(1)
            .anyMatch(
                child ->
                    !LayerName.of(child).part().isEmpty()
                        || child.names().stream()
                            .anyMatch(name -> Labels.key(name).startsWith("pivot")))
        || (layer.children().size() == 2
            && layer.children().stream()
                .map(child -> child.drawing().solidBounds())
                .noneMatch(box -> Math.abs(box.getCenterX() - middle) < box.getWidth() / 4));
  }

  private static boolean hasGap(Drawing pair) {
    Rectangle2D box = pair.solidBounds();
    Silhouette shape = new Silhouette(pair);
    return !box.isEmpty()
        && IntStream.range(0, 20)
                .filter(
                    i ->
                        !shape.contains(
                            new Point2D.Double(
                                box.getCenterX(), box.getY() + (i + 0.5) / 20 * box.getHeight())))
                .count()
            >= APART * 20;
  }

  private static Group half(Group layer, int index) {
    Rectangle2D box = layer.drawing().bounds();
    Rectangle2D half =
        new Rectangle2D.Double(
            box.getX() + index * box.getWidth() / 2,
            box.getY(),
            box.getWidth() / 2,
            box.getHeight());
    return new Group(
        List.of(),
        layer.at(),
        false,
        half,
        Margins.within(layer.drawing(), half).marks(),
        List.of(),
        List.of());
  }
}
