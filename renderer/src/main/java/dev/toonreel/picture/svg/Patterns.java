package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Transforms;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Reads {@code <pattern>}. */
final class Patterns {
  private Patterns() {}

  /** Returns the marks that fill an area of the page, for an object with this box. */
  static List<Mark> fill(Shape area, Template pattern, Rectangle2D box, SvgReader reader) {
    Rectangle2D region = pattern.region("patternUnits", box, "0", "0");
    AffineTransform space =
        Transforms.product(pattern.context().space(), pattern.transform("patternTransform"));
    space.translate(region.getX(), region.getY());
    if (region.isEmpty() || !Transforms.shows(space)) {
      return List.of();
    }
    Rectangle2D tile = new Rectangle2D.Double(0, 0, region.getWidth(), region.getHeight());
    Context content = pattern.context().definition(pattern.holder(), Context.Mode.PAINT);
    AffineTransform toTile =
        ViewBox.parse(pattern.get("viewBox"), content)
            .map(view -> ViewBox.fit(view, tile, pattern.get("preserveAspectRatio")))
            .orElseGet(
                () ->
                    pattern.inBox("patternContentUnits", false)
                        ? AffineTransform.getScaleInstance(box.getWidth(), box.getHeight())
                        : new AffineTransform());
    Rectangle2D needed = Boxes.around(area, Transforms.inverse(space));
    if (Boxes.grown(tile, tile.getWidth() * 1e-6).contains(needed)) {
      // Design tools fill a shape with a picture this way; drawn directly, it stays sharp.
      return Mask.clip(area).on(reader.content(content.in(space).transformed(toTile)));
    }
    Drawing drawing = new Drawing(reader.content(content.in(toTile)));
    return List.of(new Fill(area, new Tiles(drawing, tile, space)));
  }
}
