package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * Composes one still shot: it starts from the textbook framing of its size, and gives way as little
 * as it can to avoid flaws.
 */
final class Composition {
  /**
   * A face's share of the picture's short side, in a wide picture and in a tall one, and the least
   * that earns the name.
   */
  private record Scale(double wide, double tall, double least) {}

  private static final Scale CLOSE = new Scale(0.43, 0.54, 0.36);
  private static final Scale MEDIUM = new Scale(0.28, 0.37, 0.21);
  private static final Scale TWO = new Scale(0.27, 0.36, 0);
  private static final Scale FULL = new Scale(0.19, 0.27, 0);
  private static final Scale INSERT = new Scale(0.5, 0.6, 0);

  /** The zoom of a wide shot, at most; further in, it would no longer show where we are. */
  private static final double WIDE_ZOOM = 1.18;

  private static final double TALL_WIDE_ZOOM = 1.45;
  private static final double INSERT_ZOOM = 5;
  private static final double MOST_ZOOM = 14;

  /** The other zooms to try, as factors, the nearest first. */
  private static final double[] ZOOMS = {1, 0.94, 1.07, 0.88, 1.15, 0.81, 1.25, 0.72, 1.4, 1.6};

  private static final double[] TILTS = {0, -0.045, 0.035};

  /** The costs of flaws, for each second. */
  static final double LOST = 40;

  private static final double CUT_FACE = 12;
  private static final double UNSAFE = 3;
  private static final double CUT_SCREEN = 3;
  private static final double UNDER_TEXT = 0.4;
  private static final double HEADLESS = 0.35;
  private static final double AT_A_JOINT = 0.35;
  private static final double DEPARTURE = 1.2;

  /** A view and the cost of its flaws. */
  record Choice(Viewpoint view, double flaws) {}

  private final Rectangle2D stage;
  private final Viewfinder finder;
  private final ShotSize size;
  private final boolean tall;
  private final List<Figure> subjects = new ArrayList<>();
  private final List<Figure> bystanders = new ArrayList<>();
  private final List<Rectangle2D> speakers = new ArrayList<>();
  private final List<Rectangle2D> screens = new ArrayList<>();
  private final Rectangle2D kept;
  private final Rectangle2D faces;
  private final Rectangle2D bodies;
  private final double gauge;
  private final double smallestFace;

  /** Prepares a shot whose subjects are all among the figures. */
  Composition(
      Angle angle,
      Map<String, Figure> figures,
      List<Interest> interests,
      Viewfinder finder,
      Rectangle2D stage) {
    this.stage = stage;
    this.finder = finder;
    this.size = angle.size();
    this.tall = stage.getHeight() > stage.getWidth();
    List<Rectangle2D> needed = new ArrayList<>();
    figures.forEach(
        (id, figure) -> {
          List<Interest> own =
              interests.stream().filter(each -> each.subject().equals(id)).toList();
          if (angle.subjects().contains(id)) {
            subjects.add(figure);
            boolean hands =
                size != ShotSize.CLOSE
                    && own.stream().anyMatch(each -> each.extent() == Figure.Extent.HANDS);
            needed.add(showsFeet() ? figure.body() : hands ? figure.reach() : figure.head());
          } else if (figure.actor()) {
            bystanders.add(figure);
          } else if (!own.isEmpty()) {
            screens.add(figure.body());
          }
          if (own.stream().anyMatch(Interest::speaks)) {
            speakers.add(Boxes.shared(figure.face(), stage));
          }
        });
    List<Figure> actors = subjects.stream().filter(Figure::actor).toList();
    this.kept = subjects.isEmpty() ? stage : Boxes.shared(Boxes.union(needed, box -> box), stage);
    this.faces = actors.isEmpty() ? kept : Boxes.shared(Boxes.union(actors, Figure::face), stage);
    this.bodies = subjects.isEmpty() ? stage : Boxes.union(subjects, Figure::body);
    List<Figure> sized = actors.isEmpty() ? subjects : actors;
    this.gauge = sized.stream().mapToDouble(Figure::gauge).max().orElse(stage.getHeight());
    this.smallestFace =
        sized.stream().mapToDouble(Figure::faceSize).min().orElse(stage.getHeight());
  }

  private boolean showsFeet() {
    return size == ShotSize.WIDE || size == ShotSize.FULL;
  }

  private Scale scale() {
    return switch (size) {
      case WIDE, FULL -> FULL;
      case TWO -> TWO;
      case MEDIUM -> MEDIUM;
      case CLOSE -> CLOSE;
      case INSERT -> INSERT;
    };
  }

  private double zoomFor(double share, double length) {
    return Math.min(MOST_ZOOM, share * Math.min(stage.getWidth(), stage.getHeight()) / length);
  }

  /** Returns the zoom that its size asks for, where the subjects leave room. */
  double usualZoom() {
    double zoom = zoomFor(tall ? scale().tall() : scale().wide(), gauge);
    return Math.max(
        1,
        switch (size) {
          case WIDE -> tall ? TALL_WIDE_ZOOM : WIDE_ZOOM;
          case INSERT -> Math.min(zoom, INSERT_ZOOM);
          default -> zoom;
        });
  }

  /**
   * Returns the best view; none if the subjects move about too much, or are too far apart, for its
   * size.
   */
  Optional<Choice> best() {
    double air = showsFeet() ? (size == ShotSize.WIDE ? 0.76 : 0.86) : 0.92;
    double fit =
        DoubleStream.of(
                (tall ? (1 + air) / 2 : Math.min(air, size == ShotSize.TWO ? 0.76 : 0.84))
                    * finder.open().getWidth()
                    * stage.getWidth()
                    / kept.getWidth(),
                air * finder.open().getHeight() * stage.getHeight() / kept.getHeight(),
                finder.safe().getWidth() * stage.getWidth() / faces.getWidth(),
                finder.clear().getHeight() * stage.getHeight() / faces.getHeight())
            .min()
            .orElseThrow();
    double ideal = Math.max(1, Math.min(usualZoom(), fit));
    Choice best = null;
    for (double factor : ZOOMS) {
      // Views are rounded, so that they do not depend on the last digits of a pose.
      double zoom = Math.floor(ideal * factor * 50) / 50;
      double departure = DEPARTURE * Math.abs(Math.log(factor));
      if (zoom < 1 && ideal * factor > 0.9) {
        zoom = 1;
      }
      if (zoom >= Math.max(1, Math.min(zoomFor(scale().least(), smallestFace), MOST_ZOOM - 1))
          && (factor <= 1 || scale().least() == 0 || zoom <= fit / air)
          && (best == null || departure < best.flaws())) {
        Choice choice = at(zoom, departure);
        best = best == null || choice.flaws() < best.flaws() ? choice : best;
      }
    }
    return Optional.ofNullable(best);
  }

  private Choice at(double zoom, double departure) {
    double width = stage.getWidth() / zoom;
    double height = stage.getHeight() / zoom;
    double left = across(idealLeft(width), width);
    double top = down(idealTop(height), height);
    List<Double> lefts = new ArrayList<>(List.of(left));
    List<Double> tops =
        DoubleStream.of(TILTS)
            .map(tilt -> top + tilt * height)
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    for (Figure other : bystanders) {
      Rectangle2D head = Boxes.grown(other.head(), 0.02 * width);
      boolean onLeft = head.getCenterX() < faces.getCenterX();
      lefts.add(onLeft ? head.getMaxX() : head.getMinX() - width);
      lefts.add(onLeft ? other.body().getMaxX() + 2 : other.body().getMinX() - 2 - width);
      lefts.add(
          onLeft
              ? head.getMinX() - finder.safe().getMinX() * width
              : head.getMaxX() - finder.safe().getMaxX() * width);
      if (head.getMinY() < top && head.getMaxY() > top) {
        tops.add(head.getMinY());
      } else if (head.getMinY() < top + height && head.getMaxY() > top + height) {
        tops.add(head.getMinY() - height);
      }
    }
    Rectangle2D best = stage;
    double least = Double.POSITIVE_INFINITY;
    for (double x : lefts) {
      for (double y : tops) {
        Rectangle2D window =
            new Rectangle2D.Double(across(x, width), down(y, height), width, height);
        double cost =
            departure
                + DEPARTURE
                    * (Math.abs(window.getX() - left) / width
                        + Math.abs(window.getY() - top) / height);
        cost += cost < least ? flaws(window) : 0;
        if (cost < least) {
          least = cost;
          best = window;
        }
      }
    }
    return new Choice(new Viewpoint(best.getCenterX(), best.getCenterY(), zoom), least);
  }

  /** One alone has more room on the side that it looks to. */
  private double idealLeft(double width) {
    boolean alone = subjects.size() == 1 && size != ShotSize.WIDE;
    double room =
        alone ? subjects.get(0).looks() * (stage.getWidth() > stage.getHeight() ? 0.11 : 0.06) : 0;
    double middle = (finder.open().getCenterX() + finder.safe().getCenterX()) / 2;
    return kept.getCenterX() - (middle - room * finder.open().getWidth()) * width;
  }

  /** Heads go near the top, unless that would leave short figures over an empty floor. */
  private double idealTop(double height) {
    Rectangle2D open = finder.open();
    if (size == ShotSize.INSERT) {
      return kept.getCenterY() - finder.clear().getCenterY() * height;
    }
    double headroom = tall && open.getY() == 0 ? 0.15 : size == ShotSize.CLOSE ? 0.05 : 0.08;
    double feet = tall ? 0.8 : showsFeet() ? 0.89 : 0.84;
    return Math.min(
        kept.getY() - (open.getY() + headroom * open.getHeight()) * height,
        bodies.getMaxY() - (open.getY() + feet * open.getHeight()) * height);
  }

  private double across(double left, double width) {
    double clear =
        within(
            left,
            faces.getMaxX() - finder.clear().getMaxX() * width,
            faces.getMinX() - finder.clear().getMinX() * width);
    double whole =
        within(
            clear,
            kept.getMaxX() - finder.open().getMaxX() * width,
            kept.getMinX() - finder.open().getMinX() * width);
    return Boxes.clamp(Math.rint(whole), 0, stage.getWidth() - width);
  }

  private double down(double top, double height) {
    double clear =
        within(
            top,
            faces.getMaxY() - finder.clear().getMaxY() * height,
            faces.getMinY() - finder.clear().getMinY() * height);
    double whole =
        within(clear, kept.getMaxY() - height, kept.getMinY() - finder.open().getMinY() * height);
    return Boxes.clamp(Math.rint(whole), 0, stage.getHeight() - height);
  }

  /** Keeps a value a pixel inside two limits, or half way if they have crossed. */
  private static double within(double value, double least, double most) {
    return least + 2 > most ? (least + most) / 2 : Boxes.clamp(value, least + 1, most - 1);
  }

  /** Returns the cost of all that is wrong with seeing this part of the stage. */
  double flaws(Rectangle2D window) {
    Rectangle2D seen = Boxes.grown(window, 0.01);
    Rectangle2D safe =
        Boxes.grown(Viewfinder.onStage(finder.safe(), window), 0.01 * window.getWidth());
    double cost = seen.contains(kept) ? 0 : LOST;
    for (Figure subject : subjects) {
      if (subject.actor()) {
        cost +=
            unsafe(subject, window, safe)
                + (subject.face().getMaxY()
                        > window.getY() + finder.clear().getMaxY() * window.getHeight() + 1
                    ? UNDER_TEXT / subjects.size()
                    : 0);
        double near = 0.028 * subject.body().getHeight();
        boolean lopped =
            subject.joints().stream().anyMatch(level -> Math.abs(level - window.getMaxY()) < near)
                || Math.abs(subject.body().getMaxY() - near - window.getMaxY()) < 1.3 * near;
        cost += lopped ? AT_A_JOINT : 0;
      }
    }
    for (Figure other : bystanders) {
      if (cuts(seen, Boxes.shared(other.face(), stage))) {
        cost += CUT_FACE;
      } else if (seen.intersects(other.face())) {
        cost +=
            unsafe(other, window, safe)
                + (cuts(seen, Boxes.shared(other.head(), stage)) ? HEADLESS : 0);
      } else if (seen.intersects(other.body())) {
        cost +=
            HEADLESS
                * Math.min(
                    1, 2 * Boxes.shared(seen, other.body()).getWidth() / other.body().getWidth());
      }
    }
    return cost
        + LOST * speakers.stream().filter(face -> cuts(seen, face)).count()
        + CUT_SCREEN * screens.stream().filter(box -> cuts(seen, box)).count();
  }

  private double unsafe(Figure figure, Rectangle2D window, Rectangle2D safe) {
    if (finder
        .panel()
        .filter(panel -> Viewfinder.onStage(panel, window).intersects(figure.face()))
        .isPresent()) {
      return CUT_FACE;
    }
    // One who walks on or off must cross the edges.
    boolean passes = figure.face().getWidth() > 2.5 * figure.faceSize();
    return passes
            || safe.contains(
                Boxes.shared(figure.face(), Boxes.grown(stage, -0.02 * window.getWidth())))
        ? 0
        : UNSAFE;
  }

  private static boolean cuts(Rectangle2D window, Rectangle2D box) {
    return window.intersects(box) && !window.contains(box);
  }
}
