package dev.toonreel.picture.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.function.UnaryOperator;

/**
 * A filled shape. Transforms are flattened into it, and a stroke is a fill of its outline.
 *
 * @param paint a {@link Color} in plain art; else a gradient, a pattern or a bitmap
 */
public record Fill(Shape shape, Paint paint, Rectangle2D bounds) implements Mark {
  public Fill(Shape shape, Paint paint) {
    this(shape, paint, Boxes.around(shape));
  }

  @Override
  public void paint(Graphics2D g) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    // Without this, Java2D nudges outlines towards pixel centres.
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setPaint(paint);
    g.fill(shape);
  }

  @Override
  public Fill recolored(UnaryOperator<Color> exchange) {
    if (paint instanceof Shader shader) {
      return new Fill(shape, shader.recolored(exchange), bounds);
    }
    return paint instanceof Color color ? new Fill(shape, exchange.apply(color), bounds) : this;
  }

  @Override
  public boolean moves() {
    return paint instanceof Picture picture && picture.imagery().moves();
  }

  @Override
  public Fill at(double seconds) {
    return paint instanceof Picture picture ? new Fill(shape, picture.at(seconds), bounds) : this;
  }
}
