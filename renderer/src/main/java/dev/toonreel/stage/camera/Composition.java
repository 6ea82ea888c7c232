package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * Composes one still shot: it starts from the textbook framing of its size, and gives way as little
 * as it can to avoid flaws.
 */
final class Composition {

  /** The other zooms to try, as factors, the nearest first. */
  private static final double[] ZOOMS = {1, 0.94, 1.07, 0.88, 1.15, 0.81, 1.25, 0.72, 1.4, 1.6};

  /** A medium shot goes in no further than this, so that a close one is still closer. */
  private static final double TIGHTEST = 1.26;

  private static final double[] TILTS = {0, -0.045, 0.035};

  /** The cost of each second for straying from the textbook by a whole picture. */
  private static final double DEPARTURE = 1.2;

  /**
   * A subject that is pushed far to one side seems not to be the subject, so that costs more, by
   * the square.
   */
  private static final double SIDELINED = 14;

  /** How far from the middle one who looks to the side stands, as a share of a wide picture. */
  private static final double LOOKING_ROOM = 0.11;

  /** A view and the cost of its flaws. */
  record Choice(Viewpoint view, double flaws) {}

  private final Rectangle2D stage;
  private final Viewfinder finder;
  private final ShotSize size;
  private final boolean tall;
  private final List<Figure> subjects = new ArrayList<>();
  private final List<Figure> bystanders = new ArrayList<>();
  private final Flaws flaws;
  private final Rectangle2D kept;
  private final Rectangle2D faces;
  private final Rectangle2D bodies;
  private final Sizing sizing;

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
    List<Rectangle2D> speakers = new ArrayList<>();
    List<Rectangle2D> screens = new ArrayList<>();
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
            bystanders.add(figure.within(stage));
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
    this.flaws =
        new Flaws(
            finder,
            kept,
            !showsFeet(),
            actors.stream().map(each -> each.within(stage)).toList(),
            bystanders,
            speakers,
            screens);
    List<Figure> sized = actors.isEmpty() ? subjects : actors;
    this.sizing =
        new Sizing(
            size,
            stage,
            sized.stream().mapToDouble(Figure::gauge).max().orElse(stage.getHeight()),
            sized.stream().mapToDouble(Figure::faceSize).min().orElse(stage.getHeight()));
  }

  double usualZoom() {
    return sizing.usualZoom();
  }

  private boolean showsFeet() {
    return size == ShotSize.WIDE || size == ShotSize.FULL;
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
                (subjects.size() > 1 ? 0.88 : 1)
                    * finder.safe().getWidth()
                    * stage.getWidth()
                    / faces.getWidth(),
                finder.clear().getHeight() * stage.getHeight() / faces.getHeight(),
                // A tall hat must not push the chin down into the subtitles.
                (finder.clear().getMaxY() - finder.open().getY() - 0.02)
                    * stage.getHeight()
                    / Math.max(1, faces.getMaxY() - kept.getY()))
            .min()
            .orElseThrow();
    double ideal = Math.max(1, Math.min(usualZoom(), fit));
    Choice best = null;
    for (double factor : ZOOMS) {
      // Views are rounded, so that they do not depend on the last digits of a pose.
      double zoom = Math.floor(ideal * factor * 50) / 50;
      // Going in is the usual way to get a neighbour out of the picture.
      double departure =
          DEPARTURE * Math.abs(Math.log(factor)) * (factor > 1 && !showsFeet() ? 0.5 : 1);
      if (zoom < 1 && ideal * factor > 0.9) {
        zoom = 1;
      }
      if (zoom >= sizing.leastZoom()
          && (factor <= 1
              || !sizing.strict()
              || (zoom <= fit / air && zoom <= TIGHTEST * usualZoom()))
          && (best == null || departure < best.flaws())) {
        Choice choice = at(zoom, departure, best == null ? Double.POSITIVE_INFINITY : best.flaws());
        best = best == null || choice.flaws() < best.flaws() ? choice : best;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Returns the best view at a zoom; one that costs the bound if none is better than that. */
  private Choice at(double zoom, double departure, double bound) {
    double width = stage.getWidth() / zoom;
    double height = stage.getHeight() / zoom;
    double ideal = idealLeft(width);
    double left = across(ideal, width);
    double top = down(idealTop(height), height);
    Set<Double> lefts = new LinkedHashSet<>(List.of(left));
    Set<Double> tops = new LinkedHashSet<>();
    for (double tilt : TILTS) {
      tops.add(down(top + tilt * height, height));
    }
    Rectangle2D usual = new Rectangle2D.Double(left, top, width, height);
    for (Figure other : bystanders) {
      if (flaws.ofBystander(other, usual) > 0) {
        waysRound(other, usual, lefts, tops);
      }
    }
    Rectangle2D best = usual;
    double least = bound;
    for (double x : lefts) {
      for (double y : tops) {
        Rectangle2D window = new Rectangle2D.Double(x, y, width, height);
        // A wide shot is of the place as well, so it need not have the people in its middle.
        double aside = Math.abs(x - (size == ShotSize.WIDE ? left : ideal)) / width;
        double cost =
            departure
                + DEPARTURE * (aside + Math.abs(y - top) / height)
                + SIDELINED * Math.pow(Math.max(0, aside - LOOKING_ROOM), 2);
        cost += flaws.of(window, least - cost);
        if (cost < least) {
          least = cost;
          best = window;
        }
      }
    }
    return new Choice(new Viewpoint(best.getCenterX(), best.getCenterY(), zoom), least);
  }

  /** Adds the edges that would leave a bystander out, or take it in. */
  private void waysRound(Figure other, Rectangle2D window, Set<Double> lefts, Set<Double> tops) {
    double width = window.getWidth();
    double height = window.getHeight();
    Rectangle2D head = Boxes.grown(other.head(), 0.02 * width);
    boolean onLeft = head.getCenterX() < faces.getCenterX();
    lefts.add(across(onLeft ? head.getMaxX() : head.getMinX() - width, width));
    lefts.add(
        across(onLeft ? other.body().getMaxX() + 2 : other.body().getMinX() - 2 - width, width));
    lefts.add(
        across(
            onLeft
                ? head.getMinX() - finder.safe().getMinX() * width
                : head.getMaxX() - finder.safe().getMaxX() * width,
            width));
    if (head.getCenterY() < faces.getCenterY()) {
      tops.add(down(head.getMinY() - finder.safe().getMinY() * height, height));
    } else {
      tops.add(down(head.getMinY() - height, height));
      tops.add(down(head.getMaxY() - finder.safe().getMaxY() * height, height));
    }
  }

  /** One alone has more room on the side that it looks to. */
  private double idealLeft(double width) {
    boolean alone = subjects.size() == 1 && size != ShotSize.WIDE;
    double room =
        alone
            ? subjects.get(0).looks()
                * (stage.getWidth() > stage.getHeight() ? LOOKING_ROOM : LOOKING_ROOM / 2)
            : 0;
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
  static double within(double value, double least, double most) {
    return least + 2 > most ? (least + most) / 2 : Boxes.clamp(value, least + 1, most - 1);
  }

  /** Returns the cost of all that is wrong with seeing this part of the stage. */
  double flaws(Rectangle2D window) {
    return flaws.of(window, Double.POSITIVE_INFINITY);
  }
}
