package dev.toonreel.tools.preview;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.Rig;
import dev.toonreel.puppet.rig.View;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A view of a body with a value for each channel. Immutable. */
public final class Portrait {
  /** Pixels, on a body 540 tall, that two poses may differ by and still count as one. */
  private static final double SAME = 0.05;

  /** How far a degree moves a point half a body away from its joint. */
  private static final double PIXELS_A_DEGREE = Math.toRadians(Body.STANDARD_HEIGHT / 2);

  private final Rig rig;
  private final double[] channels;
  private final boolean mirrored;
  private final Expression expression;
  private final @Nullable String phase;

  Portrait(
      Rig rig, double[] channels, boolean mirrored, Expression expression, @Nullable String phase) {
    this.expression = expression;
    this.rig = rig;
    this.channels = channels;
    this.mirrored = mirrored;
    this.phase = phase;
  }

  public static Portrait atRest(Body body, View view) {
    return new Portrait(
        body.rig(view), new double[body.channels().size()], false, Expression.NEUTRAL, null);
  }

  /** Returns the view; poses of one view share the same object. */
  public Rig rig() {
    return rig;
  }

  /** Returns the face and the hands that go with it. */
  public Expression expression() {
    return expression;
  }

  public Optional<String> phase() {
    return Optional.ofNullable(phase);
  }

  /** Places it with the point between the feet at {@code x}, {@code y}. */
  public Posed placed(double x, double y, double height) {
    return rig.pose(channels, new Placement(x, y, height, mirrored));
  }

  /** Returns a box around all that is drawn, for a body 540 tall with its feet at 0,0. */
  public Rectangle2D reach() {
    Rectangle2D reach = new Rectangle2D.Double();
    for (Placed piece : placed(0, 0, Body.STANDARD_HEIGHT).pieces(expression)) {
      // Mark by mark, since the box of a whole part is loose once it turns.
      for (Mark mark : piece.drawing().marks()) {
        reach.add(Boxes.around(mark.bounds(), piece.transform()));
      }
    }
    return reach;
  }

  /** Returns this pose with some channels back at rest. */
  public Portrait without(IntPredicate channel) {
    double[] rest = new double[channels.length];
    Arrays.setAll(rest, each -> channel.test(each) ? 0 : channels[each]);
    return new Portrait(rig, rest, mirrored, expression, phase);
  }

  /** Returns roughly how many pixels, on a body 540 tall, lie between this and another pose. */
  public double distance(Portrait other) {
    double distance = 0;
    for (int channel = 0; channel < channels.length; channel++) {
      double pixels =
          channel >= Channels.ROT
              ? PIXELS_A_DEGREE
              : channel >= Channels.SX ? Body.STANDARD_HEIGHT : 1;
      distance += pixels * Math.abs(gap(other, channel));
    }
    return distance;
  }

  boolean matches(Portrait other) {
    return distance(other) < SAME;
  }

  /** Returns the pose that is a share of the way to another, whose view it takes from halfway. */
  Portrait towards(Portrait other, double share) {
    double[] between = new double[channels.length];
    Arrays.setAll(between, channel -> channels[channel] + share * gap(other, channel));
    return new Portrait(
        share < 0.5 ? rig : other.rig,
        between,
        mirrored,
        share < 0.5 ? expression : other.expression,
        phase);
  }

  /** Angles go the short way round, so a somersault is not unwound. */
  private double gap(Portrait other, int channel) {
    double gap = other.channels[channel] - channels[channel];
    return channel >= Channels.ROT ? Math.IEEEremainder(gap, 360) : gap;
  }
}
