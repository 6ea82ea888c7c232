package dev.toonreel.puppet.gait;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Joint;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the legs of a body's side view. */
final class Legs {
  private static final Placement STANDARD = new Placement(0, 0, Body.STANDARD_HEIGHT, false);

  /** Heels and toes are round, so this share of a foot's box at each end never touches down. */
  private static final double ROUNDING = 0.12;

  /** A bone shorter than this, in a body 540 tall, has no direction to speak of. */
  private static final double SHORTEST = 1;

  private Legs() {}

  static Posed pose(Body body, double[] channels) {
    return body.rig(View.SIDE).pose(channels, STANDARD);
  }

  /** Returns a leg for each joint named "… leg", with whatever shin and foot hang from it. */
  static List<Leg> of(Body body) {
    return body.rig(View.SIDE).joints().stream()
        .filter(joint -> joint.name().endsWith(" leg"))
        .map(hip -> from(hip, body))
        .filter(leg -> leg.ankle().getY() - leg.hip().pivot().getY() > SHORTEST)
        .toList();
  }

  private static Leg from(Joint hip, Body body) {
    Optional<Joint> shin = below(hip, " shin", body);
    Optional<Joint> foot = below(shin.orElse(hip), " foot", body);
    Joint lowest = foot.orElse(shin.orElse(hip));
    Line2D sole = sole(hinge(lowest, body), body);
    Point2D ankle =
        foot.isPresent() ? lowest.pivot() : new Point2D.Double(lowest.pivot().getX(), sole.getY1());
    return new Leg(
        Objects.requireNonNullElse(hip.parent(), "body"),
        hinge(hip, body),
        shin.filter(knee -> knee.pivot().distance(hip.pivot()) > SHORTEST)
            .filter(knee -> knee.pivot().distance(ankle) > SHORTEST)
            .map(knee -> hinge(knee, body))
            .orElse(null),
        foot.map(joint -> hinge(joint, body)).orElse(null),
        ankle,
        sole);
  }

  private static Optional<Joint> below(Joint parent, String ending, Body body) {
    return body.rig(View.SIDE).joints().stream()
        .filter(joint -> parent.name().equals(joint.parent()) && joint.name().endsWith(ending))
        .findFirst();
  }

  private static Leg.Hinge hinge(Joint joint, Body body) {
    return new Leg.Hinge(body.channels().indexOf(joint.name()), joint.pivot());
  }

  /** Returns the bottom edge of the artwork that turns with a joint. */
  private static Line2D sole(Leg.Hinge lowest, Body body) {
    double[] channels = new double[body.channels().size()];
    List<Placed> still = pose(body, channels).pieces(Expression.NEUTRAL);
    channels[lowest.channel()] = 90;
    List<Placed> turned = pose(body, channels).pieces(Expression.NEUTRAL);
    Rectangle2D box =
        IntStream.range(0, still.size())
            .filter(i -> !still.get(i).transform().equals(turned.get(i).transform()))
            .mapToObj(i -> still.get(i).bounds())
            .reduce(Rectangle2D::createUnion)
            .orElse(new Rectangle2D.Double(lowest.pivot().getX(), 0, 0, 0));
    double inset = ROUNDING * box.getWidth();
    return new Line2D.Double(
        box.getMinX() + inset, box.getMaxY(), box.getMaxX() - inset, box.getMaxY());
  }
}
