package dev.toonreel.puppet.pose;

import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A body at one instant: its view, place, channels and face. It is immutable. */
public final class Pose {
  private final Body body;
  private final View view;
  private final Placement placement;
  private final double[] channels;
  private final Expression expression;

  /** Made when first needed; two threads may both make it, to no harm. */
  private volatile @Nullable Posed posed;

  /** Makes a pose that keeps the array, which the caller must then leave alone. */
  public Pose(Body body, View view, Placement placement, double[] channels, Expression expression) {
    this.body = body;
    this.view = view;
    this.placement = placement;
    this.channels = channels;
    this.expression = expression;
  }

  public static Pose atRest(Body body, View view, Placement placement) {
    return new Pose(body, view, placement, new double[body.channels().size()], Expression.NEUTRAL);
  }

  public Body body() {
    return body;
  }

  public View view() {
    return view;
  }

  public Placement placement() {
    return placement;
  }

  public Expression expression() {
    return expression;
  }

  /** Returns a channel by its index; 0 for -1, which stands for one that the body lacks. */
  public double channel(int index) {
    return index < 0 ? 0 : channels[index];
  }

  /** Returns a copy of all the channels. */
  public double[] channels() {
    return channels.clone();
  }

  /** Returns this pose with changes that are made to a copy of its channels. */
  public Pose changed(Consumer<double[]> change) {
    double[] copy = channels.clone();
    change.accept(copy);
    return new Pose(body, view, placement, copy, expression);
  }

  /** Returns this pose with more on a channel, unless the body lacks one of that very name. */
  public Pose plus(String name, double amount) {
    int index = body.channels().names().indexOf(name);
    return index < 0 || amount == 0 ? this : changed(copy -> copy[index] += amount);
  }

  /** Returns this pose moved as a whole, by stage pixels. */
  public Pose shifted(double x, double y) {
    return changed(
        copy -> {
          copy[Channels.DX] += x * forward() / scale();
          copy[Channels.DY] += y / scale();
        });
  }

  /** Returns the pose some share of the way to another of the same body, view and place. */
  public Pose toward(Pose other, double share) {
    return changed(
            copy -> Arrays.setAll(copy, i -> copy[i] + share * (other.channels[i] - copy[i])))
        .with(share < 0.4 ? expression : other.expression);
  }

  /** Returns the sign of the stage's x that lies ahead of it. */
  public double forward() {
    return placement.mirrored() ? -1 : 1;
  }

  /** Returns the stage pixels in one of {@code dx} or {@code dy}. */
  public double scale() {
    return placement.height() / Body.STANDARD_HEIGHT;
  }

  public Pose with(Expression other) {
    Pose pose = new Pose(body, view, placement, channels, other);
    pose.posed = posed;
    return pose;
  }

  /** Returns this pose of the same body in other clothes. */
  public Pose with(Body dressed) {
    return dressed.equals(body) ? this : new Pose(dressed, view, placement, channels, expression);
  }

  public Pose with(View otherView, Placement other) {
    return new Pose(body, otherView, other, channels, expression);
  }

  /** Returns where its parts are on the stage. */
  public Posed posed() {
    Posed made = posed;
    if (made == null) {
      made = body.rig(view).pose(channels, placement);
      posed = made;
    }
    return made;
  }
}
