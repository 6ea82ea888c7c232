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
  private static final double UNDER_TEXT = 0.8;
  private static final double HEADLESS = 0.35;
  private static final double BEHEADED = 2.5;
  private static final double AT_A_JOINT = 0.35;

  /**
   * A face with less than so many of its heights in view below it seems to have sunk, by how far it
   * is under the middle.
   */
  private static final double SHOULDERS = 1.6;

  private static final double SUNK = 13;

  /** A speaker whose face is within this share of a side seems left out. */
  private static final double SIDE = 0.1;

  private static final double AT_THE_SIDE = 0.6;

  /** The share of the picture that should lie before a face. */
  private static final double NOSE_ROOM = 0.18;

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
              : window.intersects(face) && !isSafe(face, window)
                  ? 2 * UNSAFE
                  : isAtTheSide(face, window) ? AT_THE_SIDE : 0;
    }
    for (Rectangle2D thing : things) {
      cost += cuts(window, thing) ? CUT_THING : 0;
    }
    return cost;
  }

  private double ofSubject(Figure subject, Rectangle2D window) {
    double ahead =
        subject.looks() < 0
            ? subject.face().getMinX() - window.getMinX()
            : window.getMaxX() - subject.face().getMaxX();
    return unsafe(subject, window)
        + cramped(subject, window)
        + (ahead < NOSE_ROOM * window.getWidth() ? AT_THE_SIDE * Math.abs(subject.looks()) : 0);
  }

  /** Prices how a figure meets the foot of the picture. */
  private double cramped(Figure figure, Rectangle2D window) {
    double foot = window.getMaxY();
    double near = JOINT * figure.body().getHeight();
    boolean lopped = Math.abs(figure.body().getMaxY() - near - foot) < 1.3 * near;
    for (double level : figure.joints()) {
      lopped |= Math.abs(level - foot) < near;
    }
    Rectangle2D face = figure.face();
    boolean low =
        face.getMaxY() > window.getY() + finder.clear().getMaxY() * window.getHeight() + 1;
    boolean sunk =
        figure.body().getMaxY() > foot && foot - face.getMaxY() < SHOULDERS * figure.faceSize();
    return ((lopped ? AT_A_JOINT : 0) + (low ? UNDER_TEXT : 0)) / Math.max(1, subjects.size())
        + (sunk
            ? SUNK
                * Math.max(0, (face.getCenterY() - window.getCenterY()) / window.getHeight() - 0.03)
            : 0);
  }

  double ofBystander(Figure other, Rectangle2D window) {
    if (!window.intersects(other.body())) {
      return 0;
    }
    if (!window.intersects(other.face())) {
      double share = Boxes.shared(window, other.body()).getWidth() / other.body().getWidth();
      return HEADLESS * (0.15 + 2 * share)
          + (other.face().getMaxY() < window.getY() ? BEHEADED * share : 0);
    }
    return holds(window, other.face())
        ? unsafe(other, window)
            + cramped(other, window) / 2
            + (tight ? INTRUDER : INTRUDER / 3)
            + (cuts(window, other.head()) || isAtTheSide(other.face(), window) ? HEADLESS : 0)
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

  private static boolean isAtTheSide(Rectangle2D face, Rectangle2D window) {
    return window.intersects(face)
        && Math.min(face.getMinX() - window.getMinX(), window.getMaxX() - face.getMaxX())
            < SIDE * Math.min(window.getWidth(), window.getHeight());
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
