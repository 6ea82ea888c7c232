package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Galley;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.story.step.Bar;
import dev.toonreel.story.step.NewSlide;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/**
 * A slide laid out in a box: its heading, then bullets, a picture and a chart, side by side or
 * stacked. Room is kept for bullets to come. Thread-safe.
 */
final class SlideArt {
  static final double SMALLEST = 20;
  private static final double HEADING = 78;

  /**
   * What it is shown on: a place's screen, a panel, or one that is no larger than its words need.
   */
  enum Backing {
    SCREEN,
    PANEL,
    SNUG
  }

  /** Something that comes so many seconds after the slide. */
  private record Part(double after, DoubleFunction<List<Placed>> pieces) {}

  private final HouseStyle house;
  private final Inks inks;
  private final Once<Drawing> plate;
  private final List<Part> parts = new ArrayList<>();
  private final List<TextBlock> texts = new ArrayList<>();

  /** Its measures are so many times those of a full-sized panel. */
  private final double unit;

  private boolean crowded;

  /** What its words take up, with their margins; all of its box if it has a picture or a chart. */
  private final Rectangle2D used;

  private final List<Rectangle2D> inked = new ArrayList<>();

  SlideArt(HouseStyle house, ShownSlide slide, double width, double height, Backing backing) {
    this(house, slide, width, height, 0, backing);
  }

  /**
   * Lays it out with a strip of bare plate below, as a screen has where heads come in front of it.
   */
  SlideArt(
      HouseStyle house,
      ShownSlide slide,
      double width,
      double height,
      double strip,
      Backing backing) {
    this.house = house;
    this.inks = house.inks();
    unit = Math.min(1, Math.sqrt(width * height / (1000 * 620)));
    NewSlide content = slide.content();
    List<Consumer<Rectangle2D>> blocks = new ArrayList<>();
    if (!slide.points().isEmpty()) {
      blocks.add(box -> bullets(slide.points(), box));
    }
    if (content.hasImage()) {
      blocks.add(
          box ->
              parts.add(
                  new Part(0.1, age -> List.of(Motions.fitted(content.image().at(age), box)))));
    }
    if (!content.chart().isEmpty()) {
      blocks.add(box -> chart(content.chart(), box));
    }
    boolean bare = content.title().isBlank() && content.hasImage() && blocks.size() == 1;
    double padX = (bare ? 18 : 60) * unit;
    double padY = (bare ? 18 : 46) * unit;
    Rectangle2D body = new Rectangle2D.Double(padX, padY, width - 2 * padX, height - 2 * padY);
    if (blocks.isEmpty()) {
      statement(content.title(), body);
    } else {
      share(blocks, content.title().isBlank() ? body : heading(content.title(), body));
    }
    Rectangle2D whole = new Rectangle2D.Double(0, 0, width, height);
    used =
        backing == Backing.SNUG
                && !inked.isEmpty()
                && !content.hasImage()
                && content.chart().isEmpty()
            ? snug(padX, padY, whole)
            : whole;
    plate =
        new Once<>(
            () ->
                (backing == Backing.SCREEN
                        ? new Sketch()
                            .fill(Sketch.rounded(0, 0, width, height + strip, 10), inks.plate())
                        : HouseStyle.plate(
                            used.getWidth(), used.getHeight(), HouseStyle.RADIUS, inks.plate()))
                    .drawing());
  }

  /** A tall picture's panel keeps its width, as it is narrow already. */
  private Rectangle2D snug(double padX, double padY, Rectangle2D whole) {
    Rectangle2D ink = Boxes.union(inked, box -> box);
    return whole.createIntersection(
        new Rectangle2D.Double(
            house.isTall() ? 0 : ink.getX() - padX,
            ink.getY() - padY,
            house.isTall() ? whole.getWidth() : ink.getWidth() + 2 * padX,
            ink.getHeight() + 2 * padY));
  }

  /** Returns the part of a box of its size that it takes: the top and the middle. */
  Rectangle2D within(Rectangle2D box) {
    return new Rectangle2D.Double(
        box.getCenterX() - used.getWidth() / 2, box.getY(), used.getWidth(), used.getHeight());
  }

  private void share(List<Consumer<Rectangle2D>> blocks, Rectangle2D body) {
    double gap = 32 * unit;
    boolean across = body.getWidth() > 1.25 * body.getHeight();
    double each = ((across ? body.getWidth() : body.getHeight()) + gap) / blocks.size();
    for (int i = 0; i < blocks.size(); i++) {
      blocks
          .get(i)
          .accept(
              across
                  ? new Rectangle2D.Double(
                      body.getX() + i * each, body.getY(), each - gap, body.getHeight())
                  : new Rectangle2D.Double(
                      body.getX(), body.getY() + i * each, body.getWidth(), each - gap));
    }
  }

  /** Sets a title that has the slide to itself. */
  private void statement(String title, Rectangle2D box) {
    TextBlock text =
        house.heading(title).fitted(96 * unit, SMALLEST, box.getWidth(), 0.75 * box.getHeight());
    double middle = box.getCenterY() - 18 * unit;
    add(
        0,
        new Lettered(text, inks.text(), box.getCenterX(), middle),
        Sketch.rounded(
            box.getCenterX() - 60 * unit,
            middle + text.height() / 2 + 22 * unit,
            120 * unit,
            10 * unit,
            5));
  }

  /** Sets a heading, and returns the room under it. */
  private Rectangle2D heading(String title, Rectangle2D box) {
    Galley galley = house.heading(title);
    TextBlock text =
        galley.widestLine() * 48 * unit < box.getWidth()
            ? galley.unwrapped(HEADING * unit, SMALLEST, box.getWidth(), box.getHeight() / 3)
            : galley.fitted(54 * unit, SMALLEST, box.getWidth(), 0.26 * box.getHeight());
    double rule = box.getY() + text.height() + 8 * unit;
    add(
        0,
        Lettered.flush(
            text, inks.text(), box.getX(), box.getWidth(), box.getY(), text.isRightToLeft()),
        Sketch.rounded(
            text.isRightToLeft() ? box.getMaxX() - 96 * unit : box.getX(),
            rule,
            96 * unit,
            8 * unit,
            4));
    double top = rule + 38 * unit;
    return new Rectangle2D.Double(
        box.getX(), top, box.getWidth(), Math.max(SMALLEST, box.getMaxY() - top));
  }

  private void bullets(List<ShownSlide.Point> points, Rectangle2D box) {
    BulletList list =
        new BulletList(
            house, points, box, unit, texts.isEmpty() ? HEADING * unit : texts.get(0).size());
    list.items().forEach(item -> add(item.after(), item.text(), item.mark()));
    crowded = list.isCrowded();
  }

  private void chart(List<Bar> bars, Rectangle2D box) {
    ChartArt chart = ChartArt.of(house, bars, box);
    texts.addAll(chart.texts());
    parts.add(new Part(0.1, chart::at));
  }

  private void add(double after, Lettered text, Shape mark) {
    Drawing marked = new Sketch().fill(mark, inks.mark()).drawing();
    texts.add(text.block());
    inked.add(text.box().createUnion(mark.getBounds2D()));
    parts.add(new Part(after, age -> List.of(Motions.at(marked, 0, 0), text.piece())));
  }

  boolean fits() {
    return !crowded && texts.stream().allMatch(TextBlock::fits);
  }

  boolean isLegible(double size) {
    return fits() && texts.stream().allMatch(text -> text.size() >= size);
  }

  /**
   * Draws it so many seconds after it came, and so many before it is gone. Its plate may pass from
   * the last slide, and on to the next.
   */
  List<Placed> at(double age, double left, boolean follows, boolean followed) {
    List<Placed> content = new ArrayList<>();
    for (Part part : parts) {
      double come = Motions.arrival(age - part.after(), Motions.COMING);
      if (come > 0) {
        content.addAll(
            Motions.faded(
                Motions.moved(
                    part.pieces().apply(age),
                    AffineTransform.getTranslateInstance(
                        -used.getX(), 16 * unit * (1 - come) - used.getY())),
                come));
      }
    }
    List<Placed> pieces = new ArrayList<>(List.of(Motions.at(plate.get(), 0, 0)));
    pieces.addAll(followed ? Motions.faded(content, Motions.presence(1, left)) : content);
    return Motions.faded(pieces, Motions.presence(follows ? 1 : 1.5 * age, followed ? 1 : left));
  }
}
