package dev.toonreel.library;

import dev.toonreel.library.place.Boards;
import dev.toonreel.library.place.Conditions;
import dev.toonreel.library.place.Dressed;
import dev.toonreel.library.place.Light;
import dev.toonreel.picture.svg.Artwork;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Optional;

/** Fits a place's artwork to the stage, centred, over white. */
final class Places {
  private Places() {}

  /** Scales any picture so that it just covers the stage. One with a window is of a room. */
  static Place covering(String id, Artwork art, Boards boards, Conditions conditions) {
    Light light = new Light(conditions.time(), conditions.weather(), Dressed.hasWindow(art));
    AffineTransform fit = fit(art, art.page().getMaxY(), boards, boards.height(), 0);
    Dressed dressed = Dressed.of(art, Map.of(), fit, boards, light, conditions.accent());
    return new Place(
        id,
        Color.WHITE,
        dressed.scenery(),
        dressed.spots(),
        SolidLook.STONE,
        light,
        Optional.empty());
  }

  /** Keeps a pack's art in scale with the cast, and enlarges it only if the stage is bigger. */
  static Place toScale(
      String id, Artwork art, PlacePack pack, Boards boards, Conditions conditions) {
    Light light = new Light(conditions.time(), conditions.weather(), pack.indoors());
    Rectangle2D page = art.page();
    double anchor = page.getMaxY();
    double level = boards.height();
    if (pack.ground().filter(y -> y > page.getMinY() && y < page.getMaxY()).isPresent()) {
      anchor = pack.ground().orElseThrow();
      // The floor follows the scene's ground, as far as there is floor to show below it.
      double highest =
          Math.min(
              boards.height() - (page.getMaxY() - anchor), Boards.USUAL_GROUND * boards.height());
      level = Math.max(highest, Math.min(boards.height(), boards.ground()));
    } else {
      level -=
          Math.max(
              0, Math.min(pack.apron(), Boards.USUAL_GROUND * boards.height() - boards.ground()));
    }
    AffineTransform fit = fit(art, anchor, boards, level, 1);
    Dressed dressed = Dressed.of(art, pack.layers(), fit, boards, light, conditions.accent());
    return new Place(
        id,
        Color.WHITE,
        dressed.scenery(),
        dressed.spots(),
        pack.solids(),
        light,
        light.heard(pack.ambience()));
  }

  /** Puts a level of the artwork on a level of the stage, at a scale that leaves no gap. */
  private static AffineTransform fit(
      Artwork art, double anchor, Boards boards, double level, double leastScale) {
    Rectangle2D page = art.page();
    double across = boards.width() / page.getWidth();
    double above = level / (anchor - page.getMinY());
    double below =
        anchor < page.getMaxY() ? (boards.height() - level) / (page.getMaxY() - anchor) : 0;
    double scale = Math.max(Math.max(leastScale, across), Math.max(above, below));
    AffineTransform fit = AffineTransform.getTranslateInstance(boards.width() / 2, level);
    fit.scale(scale, scale);
    fit.translate(-page.getCenterX(), -anchor);
    return fit;
  }
}
