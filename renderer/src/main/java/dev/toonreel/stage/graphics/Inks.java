package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Oklab;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.story.scene.SceneGraphics;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A palette made safe to read: any letters have a contrast of at least 4.5:1 with their ground.
 *
 * @param muted for lesser text on the plate
 * @param veil the plate of a storybook's subtitles, which lets a little of the picture through if
 *     the text allows
 * @param mark the accent, for shapes on the plate
 */
public record Inks(
    Color plate, Color text, Color muted, Color veil, Color accent, Color onAccent, Color mark) {
  private static final double READABLE = 4.5;

  /** A colour that has to change anyway may as well be easy to read. */
  private static final double COMFORTABLE = 13;

  /** A bar need only be told from the plate, and should stay the brand's colour if it can. */
  private static final double VISIBLE = 1.6;

  private static final double VEIL = 0.88;

  /** Pixels across the copy of a logo whose colours are counted. */
  private static final int THUMB = 48;

  private static final Color NEAR_BLACK = new Color(0x17141c);

  static Inks of(SceneGraphics.Brand palette) {
    return of(palette.plate(), palette.text(), palette.accent());
  }

  private static Inks of(Color plate, Color wanted, Color accent) {
    Color text = reads(wanted, plate) ? wanted : parted(wanted, plate, COMFORTABLE);
    boolean sheer =
        reads(text, mixed(Color.BLACK, plate, VEIL))
            && reads(text, mixed(Color.WHITE, plate, VEIL));
    Color muted = mixed(plate, text, 0.76);
    Color veil = sheer ? Sketch.faded(plate, VEIL) : plate;
    return new Inks(
        plate,
        text,
        reads(muted, plate) ? muted : text,
        veil,
        accent,
        Stream.of(Color.WHITE, NEAR_BLACK)
            .filter(each -> reads(each, accent))
            .findFirst()
            .orElse(Color.BLACK),
        Colors.contrast(accent, plate) >= VISIBLE ? accent : parted(accent, plate, 3));
  }

  /** Returns a colour for hairlines on the plate. */
  Color rule() {
    return mixed(plate, text, 0.22);
  }

  private static boolean reads(Color letters, Color ground) {
    return Colors.contrast(letters, ground) >= READABLE;
  }

  /**
   * Makes a colour lighter or darker until it has some contrast with a ground, or as much as can be
   * had.
   */
  private static Color parted(Color color, Color ground, double contrast) {
    boolean lighter = Colors.contrast(Color.WHITE, ground) > Colors.contrast(Color.BLACK, ground);
    Oklab start = Oklab.of(color);
    for (double lightness = Oklab.of(ground).lightness();
        lightness >= 0 && lightness < 1.01;
        lightness += lighter ? 0.02 : -0.02) {
      Color tried = new Oklab(lightness, start.a(), start.b()).color();
      if (Colors.contrast(tried, ground) >= contrast) {
        return tried;
      }
    }
    return lighter ? Color.WHITE : Color.BLACK;
  }

  private static Color mixed(Color under, Color over, double share) {
    return new Color(Pixels.mixed(over.getRGB(), under.getRGB(), (int) Math.round(255 * share)));
  }

  /**
   * Returns inks on whose plate a logo shows: these, unless much of it would be lost, and less on
   * white or on black.
   */
  Inks behind(Drawing logo) {
    BufferedImage small = new BufferedImage(THUMB, THUMB, BufferedImage.TYPE_INT_ARGB_PRE);
    try (Surface surface = new Surface(small)) {
      Placed fitted = Motions.fitted(logo, new Rectangle2D.Double(0, 0, THUMB, THUMB));
      surface.draw(fitted.drawing(), fitted.transform());
    }
    List<Color> colors =
        IntStream.of(small.getRGB(0, 0, THUMB, THUMB, null, 0, THUMB))
            .filter(argb -> argb >>> 24 > 200)
            .mapToObj(Color::new)
            .toList();
    ToLongFunction<Color> lost =
        ground -> colors.stream().filter(color -> Colors.contrast(color, ground) < VISIBLE).count();
    Color other = reads(Color.WHITE, plate) ? Color.WHITE : NEAR_BLACK;
    return lost.applyAsLong(plate) > 0.15 * colors.size() + lost.applyAsLong(other)
        ? of(other, plate, accent)
        : this;
  }
}
