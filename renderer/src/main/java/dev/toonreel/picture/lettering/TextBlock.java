package dev.toonreel.picture.lettering;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.emoji.EmojiSet;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;

/**
 * Text broken into lines, which are centred unless it is made {@link #flush}, and measured in stage
 * pixels. Immutable.
 */
public final class TextBlock {
  /** How far the baseline is below the middle of its line, in ems: half a capital's height. */
  private static final double BASELINE = 0.34;

  private final List<SetLine> lines;
  private final double size;
  private final double leading;
  private final double width;
  private final boolean fits;
  private final boolean flush;

  TextBlock(List<SetLine> lines, double size, double leading, boolean fits, boolean flush) {
    this.flush = flush;
    this.lines = List.copyOf(lines);
    this.size = size;
    this.leading = leading;
    this.fits = fits;
    width = size * lines.stream().mapToDouble(SetLine::width).max().orElse(0);
  }

  /** Returns the text of each line, in reading order. */
  public List<String> lines() {
    return lines.stream().map(SetLine::text).toList();
  }

  /** Returns it with its lines flush on the side where reading starts. */
  public TextBlock flush() {
    return new TextBlock(lines, size, leading, fits, true);
  }

  public boolean isRightToLeft() {
    return !lines.isEmpty()
        && !new Bidi(lines.get(0).paragraph().text(), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT)
            .baseIsLeftToRight();
  }

  /** Returns the size of the type. */
  public double size() {
    return size;
  }

  public double width() {
    return width;
  }

  public double height() {
    return lines.size() * size * leading;
  }

  /** Tells whether all the text is here; if not, its last lines were left off for want of room. */
  public boolean fits() {
    return fits;
  }

  /** Returns the letters without the emoji, centred on the origin. They are shaped at each call. */
  public Shape outline() {
    Path2D.Float outline = new Path2D.Float();
    for (int i = 0; i < lines.size(); i++) {
      outline.append(lines.get(i).shaped().letters().getPathIterator(placing(i)), false);
    }
    return outline;
  }

  /** Returns the colour emoji that go between the letters of {@link #outline}. */
  public Drawing emoji() {
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).paragraph().runs().stream().anyMatch(run -> run.typeface() == Fonts.EMOJI)) {
        for (SetLine.Emoji each : lines.get(i).shaped().emoji()) {
          marks.addAll(
              EmojiSet.drawing(each.name(), Transforms.product(placing(i), each.placing()))
                  .marks());
        }
      }
    }
    return new Drawing(marks);
  }

  /** Returns the letters in a colour, and the emoji in theirs. */
  public Drawing drawing(Color color) {
    return new Sketch().fill(outline(), color).add(emoji()).drawing();
  }

  private AffineTransform placing(int line) {
    double baseline = ((line + 0.5) * leading + BASELINE) * size - height() / 2;
    double slack = flush ? (width - size * lines.get(line).width()) / 2 : 0;
    return new AffineTransform(size, 0, 0, size, isRightToLeft() ? slack : -slack, baseline);
  }

  @Override
  public String toString() {
    return String.join("\n", lines());
  }
}
