package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.motion.Stance;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.story.world.Actor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One actor at one instant. */
public final class ActorState {
  private final Actor actor;
  private final Stance stance;
  private final double[] channels;
  private final Expression expression;
  private final boolean visible;
  private final @Nullable String saying;

  ActorState(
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
    Position position = stance.position();
    return actor
        .body()
        .rig(stance.view())
        .pose(
            channels, new Placement(position.x(), position.y(), actor.height(), stance.mirrored()));
  }
}
