package dev.toonreel.stage.camera;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * Prices what is wrong with a framing, for each second that it lasts.
 *
 * @param kept what must be in the picture
 * @param tight whether it singles out its subjects, so that another face would be one too many
 * @param speakers their faces
 * @param things those of interest that the shot is not of, such as a screen with a slide
 */
record Flaws(
    Viewfinder finder,
    Rectangle2D kept,
    boolean tight,
    List<Figure> subjects,
    List<Figure> bystanders,
    List<Rectangle2D> speakers,
    List<Rectangle2D> things) {
  /** The cost of a shot that fails at its job. */
  static final double LOST = 40;

  private static final double CUT_FACE = 12;
  private static final double UNSAFE = 3;
  private static final double CUT_THING = 3;
  private static final double INTRUDER = 0.55;
  private static final double UNDER_TEXT = 0.4;
  private static final double HEADLESS = 0.35;
  private static final double AT_A_JOINT = 0.35;

  /** An edge within this share of a body's height from a joint is at it. */
  private static final double JOINT = 0.028;

  /**
   * Stage pixels by which a box may pass an edge; the stage's own edges meet the picture's only up
   * to rounding.
   */
  private static final double HAIRLINE = 0.01;

  /**
   * Returns the cost of seeing a part of the stage. It stops counting at a bound, since thousands
   * are tried.
   */
  double of(Rectangle2D window, double bound) {
    double cost = holds(window, kept) ? 0 : LOST;
    for (int i = 0; i < bystanders.size() && cost < bound; i++) {
      cost += ofBystander(bystanders.get(i), window);
    }
    for (int i = 0; i < subjects.size() && cost < bound; i++) {
      cost += ofSubject(subjects.get(i), window);
    }
    for (Rectangle2D face : speakers) {
      cost +=
          cuts(window, face)
              ? LOST
              : window.intersects(face) && !isSafe(face, window) ? 2 * UNSAFE : 0;
    }
    for (Rectangle2D thing : things) {
      cost += cuts(window, thing) ? CUT_THING : 0;
    }
    return cost;
  }

  private double ofSubject(Figure subject, Rectangle2D window) {
    double near = JOINT * subject.body().getHeight();
    boolean lopped = Math.abs(subject.body().getMaxY() - near - window.getMaxY()) < 1.3 * near;
    for (double level : subject.joints()) {
      lopped |= Math.abs(level - window.getMaxY()) < near;
    }
    boolean low =
        subject.face().getMaxY()
            > window.getY() + finder.clear().getMaxY() * window.getHeight() + 1;
    return unsafe(subject, window)
        + (lopped ? AT_A_JOINT : 0)
        + (low ? UNDER_TEXT / subjects.size() : 0);
  }

  double ofBystander(Figure other, Rectangle2D window) {
    if (!window.intersects(other.body())) {
      return 0;
    }
    if (!window.intersects(other.face())) {
      return HEADLESS
          * Math.min(
              1, 0.3 + 2 * Boxes.shared(window, other.body()).getWidth() / other.body().getWidth());
    }
    return holds(window, other.face())
        ? unsafe(other, window)
            + (tight ? INTRUDER : 0)
            + (cuts(window, other.head()) ? HEADLESS : 0)
        : CUT_FACE;
  }

  private double unsafe(Figure figure, Rectangle2D window) {
    if (finder.panel().isPresent()
        && Viewfinder.onStage(finder.panel().get(), window).intersects(figure.face())) {
      return LOST;
    }
    // One who walks on or off must cross the edges.
    boolean passes = figure.face().getWidth() > 2.5 * figure.faceSize();
    return passes || isSafe(figure.face(), window) ? 0 : UNSAFE;
  }

  private boolean isSafe(Rectangle2D face, Rectangle2D window) {
    return holds(
        Viewfinder.onStage(finder.safe(), window),
        face,
        Viewfinder.EDGE * Math.min(window.getWidth(), window.getHeight()));
  }

  private static boolean cuts(Rectangle2D window, Rectangle2D box) {
    return window.intersects(box) && !holds(window, box);
  }

  private static boolean holds(Rectangle2D window, Rectangle2D box) {
    return holds(window, box, 0);
  }

  private static boolean holds(Rectangle2D room, Rectangle2D box, double slack) {
    double give = slack + HAIRLINE;
    return box.getMinX() > room.getMinX() - give
        && box.getMaxX() < room.getMaxX() + give
        && box.getMinY() > room.getMinY() - give
        && box.getMaxY() < room.getMaxY() + give;
  }
}
