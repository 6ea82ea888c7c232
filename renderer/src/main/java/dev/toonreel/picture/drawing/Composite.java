package dev.toonreel.picture.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Drawings that are painted together, then put on the picture through an effect.
 *
 * @param content placed in the effect's own drawing space
 */
public record Composite(List<Placed> content, Effect effect, Rectangle2D bounds) implements Mark {
  public Composite(List<Placed> content, Effect effect) {
    this(List.copyOf(content), effect, effect.bounds(Boxes.union(content, Placed::bounds)));
  }

  static Composite of(List<? extends Mark> marks, Effect effect) {
    return new Composite(List.of(new Placed(new Drawing(marks), new AffineTransform())), effect);
  }

  @Override
  public void paint(Graphics2D g) {
    effect.paint(this, g);
  }

  Rectangle2D solidBounds() {
    return effect.visible(
        Boxes.union(content, each -> Boxes.around(each.drawing().solidBounds(), each.transform())));
  }

  public void paintContent(Graphics2D g) {
    content.forEach(each -> each.paint(g));
  }

  @Override
  public Composite recolored(UnaryOperator<Color> exchange) {
    return new Composite(
        content.stream()
            .map(each -> new Placed(each.drawing().recolored(exchange), each.transform()))
            .toList(),
        effect,
        bounds);
  }

  @Override
  public boolean moves() {
    for (Placed each : content) {
      if (each.drawing().moves()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Composite at(double seconds) {
    return new Composite(content.stream().map(each -> each.at(seconds)).toList(), effect, bounds);
  }
}
