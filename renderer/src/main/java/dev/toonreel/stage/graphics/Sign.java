package dev.toonreel.stage.graphics;

import dev.toonreel.library.Kind;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.stage.frame.Graphic;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Supplier;

/** A graphic whose drawing is put off until it is painted. */
record Sign(Kind kind, String text, Rectangle2D box, Supplier<List<Placed>> art)
    implements Graphic {
  @Override
  public List<Placed> pieces() {
    return art.get();
  }
}
