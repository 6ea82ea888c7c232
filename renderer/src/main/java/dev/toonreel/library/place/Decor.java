package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Placed;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/** Stands things, larger than life, at the back of a place that shows nothing of its own. */
public final class Decor {
  /** The longer side of the largest, in stage pixels. */
  public static final double LARGEST = 460;

  private static final double DEPTH = 160;

  /** Scenery is paler than the cast. */
  private static final Color HAZE = new Color(0xfff6ea);

  private static final int HAZINESS = 70;

  /** Where one stands, as a share of the stage's width, and its share of the largest size. */
  private record Stand(double across, double size) {}

  private static final List<Stand> STANDS =
      List.of(new Stand(0.2, 1), new Stand(0.83, 0.9), new Stand(0.5, 0.7));

  private Decor() {}

  /** Returns a layer for each stand. The things take turns if there are fewer of them. */
  public static List<Scenery> of(List<Drawing> things, Boards boards, Light light) {
    return IntStream.range(0, things.isEmpty() ? 0 : STANDS.size())
        .mapToObj(i -> layer(things.get(i % things.size()), STANDS.get(i), boards, light))
        .toList();
  }

  private static Scenery layer(Drawing thing, Stand stand, Boards boards, Light light) {
    Rectangle2D box = thing.bounds();
    double scale =
        stand.size()
            * Math.min(
                LARGEST / Math.max(1, box.getHeight()),
                Math.min(LARGEST, 0.32 * boards.width()) / Math.max(1, box.getWidth()));
    AffineTransform placing =
        AffineTransform.getTranslateInstance(
            stand.across() * boards.width(), boards.ground() - DEPTH);
    placing.scale(scale, scale);
    placing.translate(-box.getCenterX(), -box.getMaxY());
    Drawing pale = thing.recolored(color -> light.on(Tone.PLAIN, hazy(color)));
    return new Scenery(new Placed(pale, placing), DEPTH, 1, Fixed.IN_PLACE);
  }

  private static Color hazy(Color color) {
    return new Color(
        color.getAlpha() << 24 | (Pixels.mixed(HAZE.getRGB(), color.getRGB(), HAZINESS) & 0xffffff),
        true);
  }
}
