package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.picture.lettering.Tail;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.source.Recent;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** Draws captions, bubbles and titles, and keeps the latest. Thread-safe. */
final class TextArt {
  private static final Color PLATE = Sketch.faded(Sketch.INK, 0.88);

  private final Lettering lettering;
  private final Recent<TextBlock, Drawing> words = new Recent<>(32);
  private final Recent<TextBlock, Drawing> captions = new Recent<>(16);
  private final Recent<TextBlock, Drawing> titles = new Recent<>(2);

  TextArt(Lettering lettering) {
    this.lettering = lettering;
  }

  Placed caption(TextBlock block, Rectangle2D box, double presence) {
    Drawing plate =
        captions.get(
            block,
            text ->
                new Sketch()
                    .fill(
                        Sketch.rounded(
                            -box.getWidth() / 2,
                            -box.getHeight() / 2,
                            box.getWidth(),
                            box.getHeight(),
                            22),
                        PLATE)
                    .add(text.drawing(Color.WHITE))
                    .drawing());
    return new Placed(faded(plate, presence), centredOn(box, new AffineTransform()));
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

  Placed title(TextBlock block, double presence) {
    Rectangle2D box = lettering.titleCard(block);
    double reach = box.getX() - lettering.titleBox(block).getX() - Sketch.OUTLINE;
    Drawing art =
        titles.get(block, text -> TitleArt.of(text, box.getWidth(), box.getHeight(), reach));
    return new Placed(faded(art, 4 * presence), centredOn(box, popped(centre(box), box, presence)));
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
