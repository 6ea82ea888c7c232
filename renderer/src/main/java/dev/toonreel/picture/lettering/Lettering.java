package dev.toonreel.picture.lettering;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Plans the text of one film, in picture space: stage pixels, untouched by the camera. */
public final class Lettering {
  private static final List<Integer> BUBBLE_SIZES = List.of(56, 51, 46, 42, 38, 34, 30, 26, 22);
  private static final List<Integer> CAPTION_SIZES = List.of(46, 42, 38, 34, 30, 26, 22);
  private static final List<Integer> TITLE_SIZES = List.of(136, 120, 104, 90, 76, 64, 52, 42, 32);

  /** Widths to try, against the most comfortable one. */
  private static final List<Double> WIDTHS = List.of(1.0, 1.4, 0.72, 2.0, 3.0, 0.5);

  /** What a pixel of type size is worth, against a pixel of distance from the speaker. */
  private static final double SIZE_COST = 22;

  private static final double WIDTH_COST = 14;
  private static final double CUT_COST = 1e9;

  private final Fonts fonts;
  private final Rectangle2D picture;

  public Lettering(Fonts fonts, double stageWidth, double stageHeight) {
    this(fonts, new Rectangle2D.Double(0, 0, stageWidth, stageHeight));
  }

  /** Keeps all text to a part of the picture. */
  public Lettering(Fonts fonts, Rectangle2D picture) {
    this.fonts = fonts;
    this.picture = picture;
  }

  /** Measures some text, to be set at any size. */
  public Galley galley(String text, Fonts.Role role) {
    return new Galley(text, fonts, fonts.preferred(role));
  }

  /**
   * Plans a bubble above or beside a face, inside the picture. Where room is short it gets another
   * width and then smaller type; it covers a face or a box only if nothing else will do.
   *
   * @param speakerFace may be out of the picture
   * @param faces all that should stay visible; the speaker's may be among them
   * @param taken other bubbles and captions that show at the same time
   */
  public Bubble bubble(
      String text, Rectangle2D speakerFace, List<Rectangle2D> faces, List<Rectangle2D> taken) {
    Galley galley = galley(text, Fonts.Role.TEXT);
    BubbleSite site = new BubbleSite(picture, speakerFace, faces, taken);
    double comfortable = Math.max(10.5, galley.widthFor(3.4));
    double narrowest = Math.min(galley.widestWord() + 0.01, 18);
    Bubble best = null;
    double bestCost = Double.POSITIVE_INFINITY;
    for (int size : BUBBLE_SIZES) {
      double roomX = picture.getWidth() - 2 * (Bubble.MARGIN + Bubble.padX(size));
      double roomY = picture.getHeight() - 2 * (Bubble.MARGIN + Bubble.padY(size));
      // A short line makes the same box at every width.
      Set<Point2D> tried = new HashSet<>();
      for (int i = 0; i < WIDTHS.size(); i++) {
        double cost = (BUBBLE_SIZES.get(0) - size) * SIZE_COST + i * WIDTH_COST;
        if (cost >= bestCost) {
          break;
        }
        double width = Math.min(roomX, size * Math.max(narrowest, comfortable * WIDTHS.get(i)));
        TextBlock block = galley.set(size, width, roomY);
        if (block.fits() && !tried.add(new Point2D.Double(block.width(), block.height()))) {
          continue;
        }
        // Text that must be cut loses least in the smallest, widest setting.
        double cut = cost + CUT_COST * (1 + size / width);
        double bound =
            block.fits() ? bestCost - cost : cut < bestCost ? Double.POSITIVE_INFINITY : 0;
        Optional<BubbleSite.Spot> spot = site.best(block, bound);
        if (spot.isPresent()) {
          best = spot.get().bubble();
          bestCost = block.fits() ? cost + spot.get().cost() : cut;
        }
      }
    }
    return Objects.requireNonNull(best);
  }

  /** Sets a caption; a long one gets smaller type, to keep to a fifth of the picture's height. */
  public TextBlock caption(String text) {
    Galley galley = galley(text, Fonts.Role.TEXT);
    double width = Math.min(1680, picture.getWidth() - 150);
    return largest(galley, CAPTION_SIZES, width, picture.getHeight() * 0.2, 0)
        .orElseGet(() -> galley.set(22, width, picture.getHeight() * 0.8));
  }

  /** Sets a title as large as it can be without breaking a word. */
  public TextBlock title(String text) {
    Galley galley = galley(text, Fonts.Role.TITLE);
    double width = Math.min(1380, picture.getWidth() - 320);
    double height = Math.min(700, picture.getHeight() * 0.42);
    return largest(galley, TITLE_SIZES, width, height, Math.min(galley.widestWord(), 18))
        .orElseGet(() -> galley.set(32, width, picture.getHeight() * 0.7));
  }

  /** Sets one line in the shipped fonts, shrunk if need be to fit a width. */
  public static TextBlock label(String text, double size, double width) {
    Galley galley = new Galley(text.replace('\n', ' '), Fonts.shipped(), Fonts.TEXT);
    double ems = galley.set(1, Double.MAX_VALUE, 1).width();
    return galley.set(Math.min(size, width / ems), Double.MAX_VALUE, 1);
  }

  /** Sets small print in a room, without the lines that do not fit. */
  public static TextBlock note(String text, Fonts fonts, double size, double width, double height) {
    return new Galley(text, fonts, Fonts.TEXT).set(size, width, height);
  }

  /** Returns a title's card, which hangs above the middle, clear of most heads. Needs no font. */
  public Rectangle2D titleCard(TextBlock title) {
    double width = Math.max(title.width(), 200) + 160;
    double height = title.height() + 100;
    return Boxes.inside(
        Boxes.grown(picture, -40),
        picture.getCenterX() - width / 2,
        picture.getY() + picture.getHeight() * 0.25 - height / 2,
        width,
        height);
  }

  /** Returns all the room that a title takes: its card, and the ribbon and stars around it. */
  public Rectangle2D titleBox(TextBlock title) {
    Rectangle2D card = titleCard(title);
    double ribbon = Math.min(110, card.getX() - picture.getX() - 20);
    return new Rectangle2D.Double(
        card.getX() - ribbon,
        card.getY() - 24,
        card.getWidth() + 2 * ribbon,
        card.getHeight() + 48);
  }

  private static Optional<TextBlock> largest(
      Galley galley, List<Integer> sizes, double width, double height, double wholeWord) {
    return sizes.stream()
        .filter(size -> size * wholeWord <= width)
        .map(size -> galley.set(size, width, height))
        .filter(TextBlock::fits)
        .findFirst();
  }
}
