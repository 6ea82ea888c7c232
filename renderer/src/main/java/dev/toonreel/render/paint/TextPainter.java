package dev.toonreel.render.paint;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.picture.lettering.Tail;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Setting;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws a frame's captions, bubbles and title, in that order. */
final class TextPainter {
  private static final Color PLATE = Sketch.faded(Sketch.INK, 0.88);

  private final Lettering lettering;
  private final Recent<TextBlock, Drawing> words = new Recent<>(32);
  private final Recent<TextBlock, Drawing> captions = new Recent<>(16);
  private final Recent<TextBlock, Drawing> titles = new Recent<>(2);

  TextPainter(Setting setting) {

    lettering = new Lettering(Fonts.shipped(), setting.width(), setting.height());
  }

  /** Returns the lettering in paint order, placed in a picture as large as the stage. */
  List<Placed> pieces(Frame frame) {
    List<Placed> pieces = new ArrayList<>();
    List<Rectangle2D> boxes =
        lettering.captionBoxes(frame.captions().stream().map(Frame.Card::text).toList());
    for (int i = 0; i < boxes.size(); i++) {
      pieces.add(caption(frame.captions().get(i), boxes.get(i)));
    }
    for (Frame.Speech speech : frame.speeches()) {
      pieces.addAll(bubble(speech));
    }
    if (frame.title() != null) {
      pieces.add(title(frame.title()));
    }
    return pieces;
  }

  private Placed caption(Frame.Card card, Rectangle2D box) {
    Drawing plate =
        captions.get(
            card.text(),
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
                    .fill(text.outline(), Color.WHITE)
                    .drawing());
    return new Placed(faded(plate, card.presence()), centredOn(box, new AffineTransform()));
  }

  private List<Placed> bubble(Frame.Speech speech) {
    Bubble bubble = speech.bubble();
    Rectangle2D box = bubble.box();
    Optional<Tail> tail = bubble.tail(speech.speaker());
    Point2D origin = tail.map(Tail::tip).orElseGet(() -> centre(box));
    AffineTransform popped = popped(origin, box, speech.presence());
    double opacity = 4 * speech.presence();
    Drawing letters =
        words.get(bubble.text(), text -> new Sketch().fill(text.outline(), Sketch.INK).drawing());
    return List.of(
        new Placed(faded(BubbleArt.of(bubble, tail), opacity), popped),
        new Placed(faded(letters, opacity), centredOn(box, popped)));
  }

  private Placed title(Frame.Card card) {
    Rectangle2D box = lettering.titleCard(card.text());
    double reach = box.getX() - lettering.titleBox(card.text()).getX() - Sketch.OUTLINE;
    Drawing art =
        titles.get(card.text(), text -> TitleArt.of(text, box.getWidth(), box.getHeight(), reach));
    return new Placed(
        faded(art, 4 * card.presence()), centredOn(box, popped(centre(box), box, card.presence())));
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
