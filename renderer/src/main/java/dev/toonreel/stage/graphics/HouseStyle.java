package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.picture.lettering.Galley;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.stage.camera.Reserve;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.scene.SceneGraphics;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/**
 * What all the graphics of a film share: fonts, colours and margins. Boxes are in the picture.
 *
 * @param room what text keeps to: the safe area, less the margins
 * @param foot the level of the lowest subtitle's lower edge
 */
public record HouseStyle(
    Lettering lettering,
    Inks inks,
    boolean broadcast,
    Rectangle2D picture,
    Rectangle2D room,
    double foot,
    Optional<Rectangle2D> logo) {
  /** Between one graphic and another. */
  static final double GAP = 24;

  static final double RADIUS = 22;

  /** Broadcasters keep text 5% of the height from the edges. */
  private static final double MARGIN = 54;

  /** A safe area is a margin already. */
  private static final double SAFE_MARGIN = 12;

  private static final Color SHADE = new Color(0x10, 0x0c, 0x18, 16);

  public static HouseStyle of(Scene scene) {
    double width = scene.size().stageWidth();
    double height = scene.size().stageHeight();
    Rectangle2D picture = new Rectangle2D.Double(0, 0, width, height);
    Rectangle2D safe =
        Boxes.around(scene.camera().safeArea(), AffineTransform.getScaleInstance(width, height));
    boolean social = scene.camera().social();
    boolean broadcast = scene.graphics().design() == SceneGraphics.Design.BROADCAST;
    // The safe area is lopsided, but the film is also seen without buttons, where only the middle
    // looks right.
    double side = social ? width - safe.getMaxX() + SAFE_MARGIN : MARGIN;
    double edge = social ? SAFE_MARGIN : MARGIN * height / Math.min(width, height);
    Rectangle2D room =
        new Rectangle2D.Double(
            side, safe.getY() + edge, width - 2 * side, safe.getHeight() - 2 * edge);
    // In a storybook, one line fits below the usual ground of a wide picture, clear of the feet.
    double foot =
        broadcast || social ? room.getMaxY() : height - Math.max(10, 0.02 * (height - 580));
    return new HouseStyle(
        new Lettering(scene.fonts(), safe),
        Inks.of(scene.graphics().palette()),
        broadcast,
        picture,
        room,
        foot,
        Optional.ofNullable(scene.graphics().logo()).map(logo -> logo.box(room)));
  }

  public boolean isWide() {
    return picture.getWidth() > 1.3 * picture.getHeight();
  }

  boolean isTall() {
    return picture.getHeight() > 1.2 * picture.getWidth();
  }

  /** Returns the level above which two lines of subtitles leave all free. */
  double overSubtitles() {
    return foot - 146 - GAP;
  }

  /** Returns what has a director keep faces clear of a box. */
  Reserve reserve(Rectangle2D box) {
    return Reserve.ofPicture(
        Boxes.around(
            Boxes.grown(box, GAP),
            AffineTransform.getScaleInstance(1 / picture.getWidth(), 1 / picture.getHeight())));
  }

  /** Returns the room over the heads that a title or a banner of some height needs. */
  Reserve overHeads(double height) {
    return reserve(
        new Rectangle2D.Double(
            0,
            0,
            picture.getWidth(),
            room.getY() + Math.min(height, (isTall() ? 0.35 : 0.26) * room.getHeight())));
  }

  Galley text(String words) {
    return lettering.galley(words, Fonts.Role.TEXT);
  }

  Galley heading(String words) {
    return lettering.galley(words, Fonts.Role.TITLE);
  }

  /**
   * Starts a drawing with a plate. Two faint rims stand in for a blurred shadow, which would be
   * slow to paint.
   */
  static Sketch plate(double width, double height, double radius, Color color) {
    Rectangle2D box = new Rectangle2D.Double(0, 0, width, height);
    Sketch sketch = new Sketch();
    for (int spread : List.of(7, 3)) {
      Path2D rim = new Path2D.Double(Path2D.WIND_EVEN_ODD);
      rim.append(
          Sketch.lowered(Sketch.rounded(Boxes.grown(box, spread), radius + spread), spread), false);
      rim.append(Sketch.rounded(Sketch.inset(box, 1), radius), false);
      sketch.fill(rim, SHADE);
    }
    return sketch.fill(Sketch.rounded(box, radius), color);
  }

  /** Returns it in colours that a logo shows against. */
  HouseStyle behind(Drawing mark) {
    return new HouseStyle(lettering, inks.behind(mark), broadcast, picture, room, foot, logo);
  }
}
