package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.time.SmoothStep;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Cloth that hangs from the trunk past the hips, such as a skirt or a coat. Its front edge follows
 * whichever knee and ankle are ahead, and its back edge those behind, so it covers a stride and a
 * lap. Thread-safe.
 */
final class Drape {
  /** Poses closer than this, in radians, share a drawing, and so the work of painting it. */
  private static final double GRAIN = Math.toRadians(0.5);

  private static final int MOST_KEPT = 128;
  private static final List<String> SIDES = List.of("left", "right");

  /** The angles of an edge from straight down, forwards, in grains. */
  private record Edge(long thigh, long shin) {}

  private record Hang(Edge back, Edge front, long sway) {}

  private final Drawing cloth;
  private final Map<String, Point2D> pivots;
  private final double backHip;
  private final double frontHip;
  private final double hipLevel;
  private final double thigh;
  private final double girth;
  private final Map<Hang, Drawing> kept = new ConcurrentHashMap<>();

  private Drape(Drawing cloth, Map<String, Point2D> pivots, double girth) {
    this.cloth = cloth;
    this.pivots = pivots;
    this.girth = girth;
    this.backHip = Math.min(pivot("left leg").getX(), pivot("right leg").getX());
    this.frontHip = Math.max(pivot("left leg").getX(), pivot("right leg").getX());
    this.hipLevel = pivot("left leg").getY();
    this.thigh = pivot("left shin").getY() - hipLevel;
  }

  /**
   * Returns the steps with the part {@code skirt} as cloth: what ends above the hips stays with the
   * torso.
   */
  static List<PaintStep> hung(List<PaintStep> steps, Skeleton skeleton) {
    Map<String, Point2D> pivots =
        skeleton.bones().stream()
            .collect(Collectors.toMap(Skeleton.Bone::name, Skeleton.Bone::pivot));
    Point2D hip = pivots.get("left leg");
    double girth = hip == null ? 0 : skeleton.pin(Anchor.SEAT).point().getY() - hip.getY();
    if (hip == null || girth <= 0 || !pivots.keySet().containsAll(JointSet.TWOS.joints())) {
      return steps;
    }
    List<PaintStep> hung = new ArrayList<>();
    for (PaintStep step : steps) {
      if (step instanceof PaintStep.Art art && art.joint().equals("skirt")) {
        hung.add(
            art.drawing().bounds().getMaxY() < hip.getY() + girth / 4
                ? new PaintStep.Art("torso", art.drawing())
                : new PaintStep.Cloth(new Drape(art.drawing(), pivots, girth)));
      } else {
        hung.add(step);
      }
    }
    return hung;
  }

  Drape recolored(UnaryOperator<Color> exchange) {
    return new Drape(cloth.recolored(exchange), pivots, girth);
  }

  /**
   * Returns the cloth in the torso's space.
   *
   * @param transforms of each joint
   */
  Drawing on(Function<String, AffineTransform> transforms) {
    AffineTransform toTorso = Transforms.inverse(transforms.apply("torso"));
    Function<String, Point2D> place =
        joint -> toTorso.transform(transforms.apply(joint).transform(pivot(joint), null), null);
    List<Point2D> knees = ordered(side -> place.apply(side + " shin"));
    List<Point2D> ankles = ordered(side -> place.apply(side + " foot"));
    AffineTransform swing = Transforms.product(toTorso, transforms.apply("skirt"));
    Hang hang =
        new Hang(
            edge(backHip, knees.get(0), ankles.get(0)),
            edge(frontHip, knees.get(1), ankles.get(1)),
            grains(swing.getShearX(), swing.getScaleY()));
    if (kept.size() > MOST_KEPT) {
      kept.clear();
    }
    return kept.computeIfAbsent(hang, this::bent);
  }

  private static List<Point2D> ordered(Function<String, Point2D> place) {
    return SIDES.stream().map(place).sorted(Comparator.comparingDouble(Point2D::getX)).toList();
  }

  private Edge edge(double hip, Point2D knee, Point2D ankle) {
    return new Edge(
        grains(knee.getX() - hip, knee.getY() - hipLevel),
        grains(ankle.getX() - knee.getX(), ankle.getY() - knee.getY()));
  }

  private static long grains(double ahead, double down) {
    return Math.round(Math.atan2(ahead, down) / GRAIN);
  }

  private Drawing bent(Hang hang) {
    Warp warp = (xy, at) -> move(hang, xy, at);
    return new Drawing(
        cloth.marks().stream()
            .map(
                mark ->
                    mark instanceof Fill fill && fill.bounds().getMaxY() > hipLevel
                        ? new Fill(
                            fill.shape() instanceof InkLine line
                                ? line.bent(warp, girth / 2)
                                : warp.bend(fill.shape(), girth / 2),
                            fill.paint())
                        : mark)
            .toList());
  }

  private void move(Hang hang, double[] xy, int at) {
    double down = xy[at + 1] - hipLevel;
    double ahead =
        Math.max(0, Math.min(1, (xy[at] - backHip + girth) / (frontHip - backHip + 2 * girth)));
    double hinge = backHip + (frontHip - backHip) * ahead;
    double upper =
        GRAIN * (hang.back().thigh() + (hang.front().thigh() - hang.back().thigh()) * ahead);
    double lower =
        GRAIN * (hang.back().shin() + (hang.front().shin() - hang.back().shin()) * ahead);
    double out = xy[at] - hinge;
    // The flare of a skirt is taken up by a stride, and lies flat on a lap.
    double lap = Math.pow(Math.sin(upper), 2);
    double stride = Math.min(0.7, GRAIN * Math.abs(hang.front().thigh() - hang.back().thigh()));
    out -=
        Math.signum(out)
            * Math.max(0, Math.abs(out) - 1.15 * girth)
            * Math.max(0.85 * lap, stride)
            * SmoothStep.at(down / girth);
    // Cloth goes round the outside of a bend, and vanishes into a crease on the inside.
    double atHip = crease(out, upper);
    double atKnee = crease(out, lower - upper);
    double angle = upper * turned(down, atHip) + (lower - upper) * turned(down - thigh, atKnee);
    double alongTrunk = down < 0 ? Math.min(down, -atHip) : 0;
    double alongThigh =
        down < 0 ? 0 : down < thigh ? Math.min(Math.max(down, atHip), thigh - atKnee) : thigh;
    double alongShin = down < thigh ? 0 : Math.max(down - thigh, atKnee);
    double sway = Math.sin(GRAIN * hang.sway()) * Math.max(0, down) * (1 - lap);
    xy[at] =
        hinge
            + alongThigh * Math.sin(upper)
            + alongShin * Math.sin(lower)
            + out * Math.cos(angle)
            + sway;
    xy[at + 1] =
        hipLevel
            + alongTrunk
            + alongThigh * Math.cos(upper)
            + alongShin * Math.cos(lower)
            // A wide cape spreads on the seat or the floor, and does not sink through it.
            + Math.min(-out * Math.sin(angle), 1.25 * girth);
  }

  /** Returns how far to each side of a joint the cloth folds away; 0 on the outside of the bend. */
  private double crease(double out, double bend) {
    return Math.max(0, Math.min(thigh / 2, out * Math.tan(Math.max(-2, Math.min(2, bend)) / 2)));
  }

  /** Returns the share of a joint's bend that the cloth has made at some distance past it. */
  private double turned(double past, double crease) {
    return crease > 0 ? (past < 0 ? 0 : 1) : SmoothStep.at(past / girth + 0.4);
  }

  private Point2D pivot(String joint) {
    return Objects.requireNonNull(pivots.get(joint));
  }
}
