package dev.toonreel.tools.diff;

import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.render.Cel;
import dev.toonreel.render.Footage;
import dev.toonreel.render.studio.Stretch;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.stage.frame.Frame;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.Locale;
import java.util.function.IntFunction;

/** Two films under their labels, above a time line on which the frames that differ are marked. */
final class DiffFootage implements Footage {
  private static final Color BOARD = new Color(0x2b2838);
  private static final Color TRACK = new Color(0x55506a);
  private static final Color OLD = new Color(0xff6b81);
  private static final Color GHOST = new Color(0xd81b46);
  private static final Color NEW = new Color(0x7ee0a3);
  private static final Color DIFFERS = new Color(0xffc145);

  private final Pane older;
  private final Pane newer;
  private final boolean onion;
  private final Comparison comparison;
  private final Stretch stretch;
  private final BitSet differing;

  /** The height of the bars above and below the pictures. */
  private final int bar;

  private final Size size;

  DiffFootage(
      Pane older,
      Pane newer,
      boolean onion,
      Comparison comparison,
      Stretch stretch,
      BitSet differing) {
    if (onion && !older.size().equals(newer.size())) {
      throw InputException.of(
          "bad-option",
          Location.CALL,
          "--onion needs two films of the same size",
          "give both one with --size");
    }
    this.older = older;
    this.newer = newer;
    this.onion = onion;
    this.comparison = comparison;
    this.stretch = stretch;
    this.differing = differing;
    int height = Math.max(older.size().height(), newer.size().height());
    bar = 2 * Math.max(10, Math.min(height, newer.size().width()) / 24);
    int width =
        onion ? newer.size().width() : older.size().width() + 2 * (bar / 12) + newer.size().width();
    size = Size.parse(width + "x" + (height + 2 * bar), Location.CALL);
  }

  @Override
  public Size size() {
    return size;
  }

  @Override
  public FrameRate rate() {
    return newer.rate();
  }

  @Override
  public boolean transparent() {
    return false;
  }

  @Override
  public IntFunction<Cel> play() {
    IntFunction<Frame> oldPass = older.play();
    IntFunction<Frame> newPass = newer.play();
    return number -> {
      Frame was = oldPass.apply(number);
      Frame is = newPass.apply(number);
      return target -> paint(number, was, is, target);
    };
  }

  private void paint(int number, Frame was, Frame is, BufferedImage target) {
    Graphics2D g = target.createGraphics();
    g.setColor(BOARD);
    g.fillRect(0, 0, size.width(), size.height());
    int left = size.width() - newer.size().width();
    g.drawImage(newer.picture(is), left, bar, null);
    g.drawImage(
        onion ? Ghost.of(older.figures(was), newer.figures(is), GHOST) : older.picture(was),
        0,
        bar,
        null);
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    double middle = onion ? size.width() / 2.0 : left;
    label(
        g,
        (onion ? "old (ghost): " : "old: ") + title(comparison.older(), older, number),
        OLD,
        0,
        middle,
        0);
    label(g, "new: " + title(comparison.newer(), newer, number), NEW, middle, size.width(), 0);
    timeLine(g, number);
    g.dispose();
  }

  private static String title(Comparison.Extent side, Pane pane, int number) {
    return side.name() + (pane.endedBy(number) ? " (ended)" : "");
  }

  private void timeLine(Graphics2D g, int number) {
    double top = size.height() - bar;
    double start = Math.min(2.6 * bar, size.width() / 3.0);
    String time = String.format(Locale.ROOT, "%.2f s", rate().timeOf(number));
    label(g, time, differing.get(number) ? DIFFERS : Color.WHITE, 0, start, top);
    double step = (size.width() - start - bar / 2.0) / (stretch.endFrame() - stretch.firstFrame());
    double origin = start - step * stretch.firstFrame();
    g.setColor(TRACK);
    g.fill(
        new Rectangle2D.Double(
            start, top + 0.4 * bar, size.width() - start - bar / 2.0, 0.2 * bar));
    g.setColor(DIFFERS);
    for (int from = differing.nextSetBit(0);
        from >= 0;
        from = differing.nextSetBit(differing.nextClearBit(from))) {
      double length = Math.max(1, step * (differing.nextClearBit(from) - from));
      g.fill(new Rectangle2D.Double(origin + step * from, top + 0.4 * bar, length, 0.2 * bar));
    }
    g.setColor(Color.WHITE);
    g.fill(
        new Rectangle2D.Double(
            origin + step * (number + 0.5) - 0.04 * bar, top + 0.22 * bar, 0.08 * bar, 0.56 * bar));
  }

  private void label(
      Graphics2D g, String text, Color color, double left, double right, double top) {
    TextBlock block = Lettering.label(text, 0.5 * bar, 0.92 * (right - left));
    g.setColor(color);
    g.fill(
        AffineTransform.getTranslateInstance((left + right) / 2, top + bar / 2.0)
            .createTransformedShape(block.outline()));
  }
}
