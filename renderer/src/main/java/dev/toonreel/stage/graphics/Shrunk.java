package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Placed;
import java.awt.geom.AffineTransform;
import java.util.List;

/** A poster at a share of its size. */
record Shrunk(Poster whole, double scale) implements Poster {
  @Override
  public double width() {
    return scale * whole.width();
  }

  @Override
  public double height() {
    return scale * whole.height();
  }

  @Override
  public List<Placed> at(double age, double left) {
    return Motions.moved(whole.at(age, left), AffineTransform.getScaleInstance(scale, scale));
  }
}
