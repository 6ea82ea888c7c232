package dev.toonreel.picture.drawing;

import dev.toonreel.source.Digest;
import dev.toonreel.source.Digestible;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/**
 * A drawing put somewhere.
 *
 * @param transform from drawing space to the stage; it is shared, so callers must not change it
 */
public record Placed(Drawing drawing, AffineTransform transform) implements Digestible {
  /** Returns a box on the stage around the drawing; it is loose if the drawing is turned. */
  public Rectangle2D bounds() {
    return Boxes.around(drawing.bounds(), transform);
  }

  /** Paints on a Graphics that is set up for the stage, and leaves its settings as they were. */
  public void paint(Graphics2D g) {
    AffineTransform before = g.getTransform();
    g.transform(transform);
    drawing.paint(g);
    g.setTransform(before);
  }

  /** Returns it as it is so long after the start; itself, unless it holds imagery that plays. */
  public Placed at(double seconds) {
    return drawing.moves() ? new Placed(drawing.at(seconds), transform) : this;
  }

  /** Returns it with a {@linkplain Transforms#rounded rounded} transform. */
  public Placed rounded() {
    return new Placed(drawing, Transforms.rounded(transform, drawing.reach()));
  }

  /** Most of a frame is these, so they are spared the search for their components. */
  @Override
  public void addTo(Digest digest) {
    drawing.addTo(digest.add(transform));
  }
}
