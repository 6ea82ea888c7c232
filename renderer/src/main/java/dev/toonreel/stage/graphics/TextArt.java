package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.picture.lettering.Tail;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.source.Recent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** Draws bubbles and a storybook's titles, and keeps the latest. Thread-safe. */
final class TextArt {
  /** Seconds over which they appear, and go. */
  private static final double POP = 0.12;

  private final Lettering lettering;
  private final Recent<TextBlock, Drawing> words = new Recent<>(32);

  TextArt(Lettering lettering) {
    this.lettering = lettering;
  }

  /** Returns how fully text shows, from 0 to 1. */
  static double presence(double age, double left) {
    return Boxes.clamp(Math.min(age, left) / POP, 0, 1);
  }

  List<Placed> bubble(Bubble bubble, Rectangle2D speaker, double presence) {
    Rectangle2D box = bubble.box();
    Optional<Tail> tail = bubble.tail(speaker);
    Point2D origin = tail.map(Tail::tip).orElseGet(() -> centre(box));
    AffineTransform popped = popped(origin, box, presence);
    double opacity = 4 * presence;
    Drawing letters = words.get(bubble.text(), text -> text.drawing(Sketch.INK));
    return List.of(
        new Placed(faded(BubbleArt.of(bubble, tail), opacity), popped),
        new Placed(faded(letters, opacity), centredOn(box, popped)));
  }

  Poster title(TextBlock block) {
    Rectangle2D card = lettering.titleCard(block);
    Rectangle2D whole = lettering.titleBox(block);
    double reach = card.getX() - whole.getX();
    return new Ribboned(
        whole.getWidth(),
        whole.getHeight(),
        new Rectangle2D.Double(
            reach, card.getY() - whole.getY(), card.getWidth(), card.getHeight()),
        new Once<>(
            () -> TitleArt.of(block, card.getWidth(), card.getHeight(), reach - Sketch.OUTLINE)));
  }

  private record Ribboned(double width, double height, Rectangle2D card, Once<Drawing> art)
      implements Poster {
    @Override
    public List<Placed> at(double age, double left) {
      double presence = presence(age, left);
      return List.of(
          new Placed(
              faded(art.get(), 4 * presence),
              centredOn(card, popped(centre(card), card, presence))));
    }
  }

  /** Grows a box from half its size, a little past its whole size, and back. */
  private static AffineTransform popped(Point2D origin, Rectangle2D box, double presence) {
    AffineTransform popped = new AffineTransform();
    if (presence < 1) {
      double rest = 1 - presence;
      // The overshoot of a large box must stay within the picture's margin.
      double bounce = Math.min(0.07, 16 / Math.max(box.getWidth(), box.getHeight()));
      double scale = 1 - 0.5 * rest * rest * rest + bounce * 6.75 * presence * presence * rest;
      popped.translate(origin.getX(), origin.getY());
      popped.scale(scale, scale);
      popped.translate(-origin.getX(), -origin.getY());
    }
    return popped;
  }

  private static Drawing faded(Drawing drawing, double opacity) {
    return opacity >= 1 ? drawing : drawing.recolored(color -> Sketch.faded(color, opacity));
  }

  private static Point2D centre(Rectangle2D box) {
    return new Point2D.Double(box.getCenterX(), box.getCenterY());
  }

  private static AffineTransform centredOn(Rectangle2D box, AffineTransform view) {
    AffineTransform centred = new AffineTransform(view);
    centred.translate(box.getCenterX(), box.getCenterY());
    return centred;
  }
}
