package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Renderings;
import dev.toonreel.picture.drawing.Shader;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Digestible;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.function.UnaryOperator;

/** A paint that repeats a drawing, which is rendered anew for each step of zoom. */
final class Tiles implements Shader, Digestible {
  private static final int SMALL_SIDE = 128;
  private static final int LARGEST_SIDE = 2048;

  private final Drawing drawing;
  private final Rectangle2D tile;
  private final AffineTransform space;
  private final Renderings renderings = new Renderings();

  /** Repeats what a drawing has inside a tile whose corner is at 0,0. */
  Tiles(Drawing drawing, Rectangle2D tile, AffineTransform space) {
    this.drawing = drawing;
    this.tile = tile;
    this.space = space;
  }

  @Override
  public AffineTransform space() {
    return space;
  }

  @Override
  public Sampler sampler(double scale) {
    double most = LARGEST_SIDE / Math.max(tile.getWidth(), tile.getHeight());
    // A small tile is quick to render for the very zoom, which is sharper than any resampling.
    boolean small = scale * Math.max(tile.getWidth(), tile.getHeight()) <= SMALL_SIDE;
    Bitmap bitmap =
        renderings.at(
            small ? scale : Math.min(most, Renderings.fineEnough(scale)),
            each -> Bitmap.render(tile, each, drawing::paint));
    return bitmap.stretchedOver(tile, true);
  }

  @Override
  public Shader recolored(UnaryOperator<Color> exchange) {
    return new Tiles(drawing.recolored(exchange), tile, space);
  }

  @Override
  public void addTo(Digest digest) {
    digest.addAll(drawing, tile, space);
  }
}
