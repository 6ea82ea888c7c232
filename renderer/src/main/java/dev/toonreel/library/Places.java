package dev.toonreel.library;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.awt.geom.AffineTransform;

/** Fits a place's artwork to the stage, anchored at the bottom centre, over white. */
final class Places {
  private Places() {}

  /** Scales any picture so that it just covers the stage. */
  static Place covering(String id, Artwork art, Size size) {
    return anchored(id, art, coverScale(art, size), SolidLook.STONE, size);
  }

  /** Keeps a pack's art in scale with the cast, and enlarges it only if the stage is bigger. */
  static Place toScale(String id, Artwork art, SolidLook solids, Size size) {
    return anchored(id, art, Math.max(1, coverScale(art, size)), solids, size);
  }

  private static double coverScale(Artwork art, Size size) {
    return Math.max(
        size.stageWidth() / art.page().getWidth(), size.stageHeight() / art.page().getHeight());
  }

  private static Place anchored(String id, Artwork art, double scale, SolidLook solids, Size size) {
    AffineTransform fit =
        AffineTransform.getTranslateInstance(size.stageWidth() / 2, size.stageHeight());
    fit.scale(scale, scale);
    fit.translate(-art.page().getCenterX(), -art.page().getMaxY());
    return new Place(id, Color.WHITE, new Placed(art.drawing(), fit), solids);
  }
}
