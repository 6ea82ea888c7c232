package dev.toonreel.picture.lettering;

import java.util.ArrayList;
import java.util.List;

/** Text that has been measured once, and can be set at any size and width. */
public final class Galley {
  /** Each size that is tried is this share of the last. */
  private static final double STEP = 0.94;

  private final List<LineBreaker> paragraphs;
  private final double leading;

  Galley(String text, Fonts fonts, Typeface preferred) {
    paragraphs = Paragraph.split(text, fonts, preferred).stream().map(LineBreaker::new).toList();
    leading = text.chars().anyMatch(Characters::tall) ? 1.55 : 1.22;
  }

  /** Returns the width in ems of its longest word. */
  public double widestWord() {
    return paragraphs.stream().mapToDouble(LineBreaker::widestWord).max().orElse(0);
  }

  /** Returns the width in ems at which it would be so many times as wide as tall. */
  double widthFor(double aspect) {
    return Math.sqrt(paragraphs.stream().mapToDouble(LineBreaker::length).sum() * leading * aspect);
  }

  /** Sets it in a room of this size; lines that go past its height are left off. */
  public TextBlock set(double size, double width, double height) {
    List<SetLine> lines = new ArrayList<>();
    int room = Math.max(1, (int) (height / (size * leading)));
    for (int i = 0; i < paragraphs.size() && lines.size() <= room; i++) {
      lines.addAll(paragraphs.get(i).wrap(width / size));
    }
    boolean fits = lines.size() <= room;
    return new TextBlock(fits ? lines : lines.subList(0, room), size, leading, fits, false);
  }

  /** Returns the width in ems of its longest line, if none is wrapped. */
  public double widestLine() {
    return paragraphs.stream().mapToDouble(LineBreaker::length).max().orElse(0);
  }

  /** Sets it as large as fits a room without breaking a word, but no smaller than some size. */
  public TextBlock fitted(double largest, double smallest, double width, double height) {
    for (double size = Math.min(largest, width / (widestWord() + 0.01));
        size > smallest;
        size *= STEP) {
      TextBlock block = set(size, width, height);
      if (block.fits() && block.height() <= height) {
        return block;
      }
    }
    return set(smallest, width, height);
  }

  /**
   * Sets it with its lines as they are, in smaller type if need be; only at the smallest are they
   * wrapped.
   */
  public TextBlock unwrapped(double largest, double smallest, double width, double height) {
    return set(Math.max(smallest, Math.min(largest, width / (widestLine() + 0.01))), width, height);
  }
}
