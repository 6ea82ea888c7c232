package dev.toonreel.render.paint;

import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Labelled pictures on a grid, as one image. Each is drawn as it comes, so only the sheet stays in
 * memory. Not thread-safe.
 */
public final class ContactSheet {
  private static final int GAP = 12;
  private static final int LABEL = 34;
  private static final int NOTE_LINE = 21;

  /** The sheet is about this wide, until its pictures would get too small to judge. */
  private static final int WIDTH = 1920;

  private static final int SMALLEST_SIDE = 200;
  private static final int CHECK = 12;
  private static final Color PAPER = new Color(0xf6f1e9);

  private final int count;
  private final int columns;
  private final int foot;
  private final Size cell;
  private final BufferedImage sheet;
  private int added;

  /**
   * Lays out a sheet for so many pictures of one size. They may shrink, but are never enlarged.
   *
   * @throws InputException past {@link Limits#SHEET_PICTURES}
   */
  public ContactSheet(long count, Size picture) {
    this(count, picture, 0);
  }

  /** Lays out one with room for so many lines of notes under each label. */
  public ContactSheet(long count, Size picture, int noteLines) {
    this.foot = LABEL + noteLines * NOTE_LINE;
    if (count > Limits.SHEET_PICTURES) {
      throw InputException.of(
          "limit",
          Location.CALL,
          count
              + " pictures are past the limit of "
              + Limits.SHEET_PICTURES
              + " on a contact sheet",
          "take them further apart");
    }
    this.count = (int) Math.max(1, count);
    // Columns for a sheet of about 4:3, evened out so that the last row is not left bare.
    double ideal = Math.sqrt(this.count * 1.33 * picture.height() / picture.width());
    int rows = (int) Math.ceil(this.count / Math.max(1, Math.ceil(ideal)));
    columns = (this.count + rows - 1) / rows;
    double scale =
        Math.min(
            1,
            Math.max(
                Math.min(
                    ((WIDTH - GAP) / (double) columns - GAP) / picture.width(),
                    WIDTH / (double) rows / picture.height()),
                SMALLEST_SIDE / (double) Math.max(picture.width(), picture.height())));
    cell =
        new Size(
            Math.max(1, (int) (picture.width() * scale)),
            Math.max(1, (int) Math.round(picture.height() * scale)));
    sheet =
        new BufferedImage(
            GAP + columns * (cell.width() + GAP),
            GAP + rows * (cell.height() + foot),
            BufferedImage.TYPE_INT_RGB);
    try (Surface surface = new Surface(sheet)) {
      surface.clear(PAPER);
    }
  }

  /** Returns a label such as {@code 1.25 s}. */
  public static String timeStamp(double seconds) {
    return BigDecimal.valueOf(seconds)
            .setScale(3, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        + " s";
  }

  /** Returns the size of a picture on the sheet; painting at that size is quickest and sharpest. */
  public Size cell() {
    return cell;
  }

  /** Draws the next picture, of any size. Where it is transparent, a chequer shows. */
  public void add(BufferedImage picture, String label) {
    if (added == count) {
      throw new IllegalStateException("the sheet is full");
    }
    int x = GAP + added % columns * (cell.width() + GAP);
    int y = GAP + added / columns * (cell.height() + foot);
    added++;
    Graphics2D g = sheet.createGraphics();
    g.translate(x, y);
    g.clipRect(0, 0, cell.width(), cell.height());
    chequer(g);
    g.drawImage(shrunk(picture), 0, 0, null);
    g.dispose();
    TextBlock text = Lettering.label(label, 18, cell.width() + GAP);
    try (Surface surface = new Surface(sheet)) {
      surface.draw(
          text.drawing(Sketch.INK),
          AffineTransform.getTranslateInstance(
              x + cell.width() / 2.0, y + cell.height() + LABEL * 0.42));
    }
  }

  /** Writes under the label of the latest picture; what has no room is left off. */
  public void note(String words, Fonts fonts) {
    TextBlock text = Lettering.note(words, fonts, 16, cell.width(), foot - LABEL);
    int row = (added - 1) / columns;
    try (Surface surface = new Surface(sheet)) {
      surface.draw(
          text.drawing(Sketch.faded(Sketch.INK, 0.8)),
          AffineTransform.getTranslateInstance(
              GAP + (added - 1) % columns * (cell.width() + GAP) + cell.width() / 2.0,
              GAP
                  + row * (cell.height() + foot)
                  + cell.height()
                  + LABEL * 0.8
                  + text.height() / 2));
    }
  }

  public BufferedImage image() {
    return sheet;
  }

  private void chequer(Graphics2D g) {
    for (int y = 0; y < cell.height(); y += CHECK) {
      for (int x = 0; x < cell.width(); x += CHECK) {
        g.setColor((x + y) / CHECK % 2 == 0 ? Color.WHITE : new Color(0xe4e4e4));
        g.fillRect(x, y, CHECK, CHECK);
      }
    }
  }

  /** Shrinks by at most half at a time, since one bilinear step would skip pixels. */
  private BufferedImage shrunk(BufferedImage picture) {
    BufferedImage image = picture;
    while (image.getWidth() != cell.width() || image.getHeight() != cell.height()) {
      BufferedImage smaller =
          new BufferedImage(
              Math.max(cell.width(), image.getWidth() / 2),
              Math.max(cell.height(), image.getHeight() / 2),
              BufferedImage.TYPE_INT_ARGB_PRE);
      Graphics2D g = smaller.createGraphics();
      g.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      g.drawImage(image, 0, 0, smaller.getWidth(), smaller.getHeight(), null);
      g.dispose();
      image = smaller;
    }
    return image;
  }
}
