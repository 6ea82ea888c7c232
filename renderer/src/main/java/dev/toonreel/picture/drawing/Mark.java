package dev.toonreel.picture.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.function.UnaryOperator;

/** One immutable step of a {@link Drawing}. Callers must not change what its accessors return. */
public sealed interface Mark permits Fill, Composite {
  /** Returns the box around all that this paints, in drawing space. */
  Rectangle2D bounds();

  /** Paints through the transform and clip of {@code g}, whose paint and hints it may change. */
  void paint(Graphics2D g);

  /** Returns this mark with each of its colours exchanged; bitmaps and masks stay as they are. */
  Mark recolored(UnaryOperator<Color> exchange);

  /** Tells whether it holds imagery that plays. */
  boolean moves();

  /** Returns this mark as it is so long after the start. */
  Mark at(double seconds);
}
