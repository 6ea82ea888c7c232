package dev.toonreel.picture.drawing;

import dev.toonreel.source.Digest;
import dev.toonreel.source.Digestible;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A display list. It is immutable, so any number of threads may paint it at once. */
public final class Drawing implements Digestible {
  public static final Drawing EMPTY = new Drawing(List.of());

  private final List<Mark> marks;
  private final Rectangle2D bounds;
  private final boolean moves;

  /** Handed out again while it holds, so that painters can tell that nothing has changed. */
  private volatile @Nullable Drawing latest;

  /** Made when first needed; two threads may both make it, to no harm. */
  private volatile byte @Nullable [] hash;

  public Drawing(List<? extends Mark> marks) {
    this.marks = List.copyOf(marks);
    this.bounds = Boxes.union(this.marks, Mark::bounds);
    boolean any = false;
    for (Mark mark : this.marks) {
      any |= mark.moves();
    }
    this.moves = any;
  }

  /** Returns the marks in paint order. */
  public List<Mark> marks() {
    return marks;
  }

  /** Returns the tight box around all that is painted, strokes included; empty if nothing is. */
  public Rectangle2D bounds() {
    return bounds.getBounds2D();
  }

  /**
   * Returns {@link #bounds} without the room that blurs and shadows take: what stands on the
   * ground.
   */
  public Rectangle2D solidBounds() {
    return Boxes.union(
        marks, mark -> mark instanceof Composite layer ? layer.solidBounds() : mark.bounds());
  }

  /** Paints through the transform and clip of {@code g}, and leaves its settings as they were. */
  public void paint(Graphics2D g) {
    Graphics2D own = (Graphics2D) g.create();
    for (Mark mark : marks) {
      mark.paint(own);
    }
    own.dispose();
  }

  /** Returns this drawing with each of its colours exchanged. */
  public Drawing recolored(UnaryOperator<Color> exchange) {
    return new Drawing(marks.stream().map(mark -> mark.recolored(exchange)).toList());
  }

  /** Tells whether it holds imagery that plays, such as an animated GIF. */
  public boolean moves() {
    return moves;
  }

  /** Returns it as it is so long after the start; itself, unless it {@link #moves}. */
  public Drawing at(double seconds) {
    if (!moves) {
      return this;
    }
    List<Mark> now = marks.stream().map(mark -> mark.at(seconds)).toList();
    Drawing shown = latest;
    if (shown == null || !shown.marks.equals(now)) {
      shown = new Drawing(now);
      latest = shown;
    }
    return shown;
  }

  @Override
  public void addTo(Digest digest) {
    byte[] made = hash;
    if (made == null) {
      made = new Digest().addAll(marks).bytes();
      hash = made;
    }
    digest.add(made);
  }

  /** Returns how far from its origin it paints, along either axis. */
  double reach() {
    return Math.max(
        Math.max(-bounds.getMinX(), bounds.getMaxX()),
        Math.max(-bounds.getMinY(), bounds.getMaxY()));
  }
}
