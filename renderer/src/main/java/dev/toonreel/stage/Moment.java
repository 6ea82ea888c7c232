package dev.toonreel.stage;

import dev.toonreel.body.Expression;
import dev.toonreel.body.Placement;
import dev.toonreel.body.Posed;
import dev.toonreel.motion.Spot;
import dev.toonreel.motion.Stance;
import dev.toonreel.scene.Actor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One actor at one instant. */
public final class Moment {
  private final Actor actor;
  private final Stance stance;
  private final double[] channels;
  private final Expression expression;
  private final boolean visible;
  private final @Nullable String saying;

  Moment(
      Actor actor,
      Stance stance,
      double[] channels,
      Expression expression,
      boolean visible,
      @Nullable String saying) {
    this.actor = actor;
    this.stance = stance;
    this.channels = channels;
    this.expression = expression;
    this.visible = visible;
    this.saying = saying;
  }

  public Actor actor() {
    return actor;
  }

  public Stance stance() {
    return stance;
  }

  /** Returns a channel's value as it is drawn, by its index among the body's channels. */
  public double channel(int index) {
    return channels[index];
  }

  public Expression expression() {
    return expression;
  }

  public boolean visible() {
    return visible;
  }

  public Optional<String> saying() {
    return Optional.ofNullable(saying);
  }

  /** Poses the body on the stage, anew at each call. */
  public Posed pose() {
    Spot spot = stance.spot();
    return actor
        .body()
        .rig(stance.view())
        .pose(channels, new Placement(spot.x(), spot.y(), actor.height(), stance.mirrored()));
  }
}
