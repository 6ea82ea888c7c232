package dev.toonreel;

import dev.toonreel.puppet.physics.Box;
import dev.toonreel.puppet.physics.Controller;
import dev.toonreel.puppet.physics.Level;
import dev.toonreel.puppet.physics.Space;
import dev.toonreel.puppet.physics.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The controller that moves every actor, for use without rendering.
 *
 * <pre>{@code
 * CharacterController hero = CharacterController.builder().solid(3, 0, 2, 1).build();
 * hero.move(3);
 * hero.jump(7);
 * while (!hero.isGrounded()) {
 *   hero.step(1.0 / 60);
 * }
 * }</pre>
 *
 * <p>Lengths are in units and times in seconds; x goes right and y goes up. The position is the
 * point between the feet. The path does not depend on the length of the steps. A number that is not
 * finite, or is out of its stated range, throws {@link IllegalArgumentException}. Not thread-safe.
 */
public final class CharacterController {
  private final Controller controller;

  private CharacterController(Controller controller) {
    this.controller = controller;
  }

  /** Starts from a character 1.8 tall that stands at 0, 0 on endless ground. */
  public static Builder builder() {
    return new Builder();
  }

  /** Sets the wanted horizontal speed until it is changed. In the air, air control applies. */
  public void move(double speed) {
    controller.move(finite("speed", speed));
  }

  /**
   * Replaces the vertical speed, if the character is on the ground, within its coyote time or has
   * an air jump left. The speed is not clamped: a negative one dives.
   *
   * @return whether it jumped now; if not, it still may on landing within the jump buffer
   */
  public boolean jump(double speed) {
    boolean jumped = controller.jump(finite("speed", speed)).isEmpty();
    if (!jumped) {
      controller.buffer(speed);
    }
    return jumped;
  }

  /**
   * Jumps off a wall, if the character is in the air and touches one. It moves away at {@code push}
   * until the next {@link #move} or the landing, where it stops.
   *
   * @return whether it jumped
   */
  public boolean wallJump(double speed, double push) {
    return controller.wallJump(finite("speed", speed), finite("push", push)).isEmpty();
  }

  /** Tells whether any of the character is supported. It is false during coyote time. */
  public boolean isGrounded() {
    return controller.grounded();
  }

  /** Advances one tick, which is 1/600 s. */
  public void step() {
    step(Controller.TICK);
  }

  /** Advances by 0 or more seconds, which need not be a whole number of ticks. */
  public void step(double seconds) {
    controller.advanceTo(controller.time() + notNegative("seconds", seconds));
  }

  public double x() {
    return controller.x();
  }

  public double y() {
    return controller.y();
  }

  /** Returns the speed to the right, which is 0 against a wall. */
  public double vx() {
    return controller.vx();
  }

  /** Returns the upward speed. */
  public double vy() {
    return controller.vy();
  }

  private static double finite(String name, double value) {
    return checked(name, value, true, "a finite number");
  }

  private static double notNegative(String name, double value) {
    return checked(name, value, value >= 0, "finite and 0 or more");
  }

  private static double positive(String name, double value) {
    return checked(name, value, value > 0, "finite and more than 0");
  }

  private static double checked(String name, double value, boolean inRange, String range) {
    if (!inRange || !Double.isFinite(value)) {
      throw new IllegalArgumentException(name + " must be " + range + ", not " + value);
    }
    return value;
  }

  /** A character and its level. One builder can make any number of independent characters. */
  public static final class Builder {
    private final List<Box> solids = new ArrayList<>();
    private OptionalDouble ground = OptionalDouble.of(0);
    private double x;
    private double y;
    private double height = 1.8;
    private double gravity = Tuning.DEFAULT.gravity();
    private double coyoteTime = Tuning.DEFAULT.coyoteTime();
    private double airControl = Tuning.DEFAULT.airControl();
    private double jumpBuffer = Tuning.DEFAULT.jumpBuffer();
    private int airJumps = Tuning.DEFAULT.airJumps();

    private Builder() {}

    /** Sets the start. In the air the character falls; inside a solid it is put on top. */
    public Builder at(double x, double y) {
      this.x = finite("x", x);
      this.y = finite("y", y);
      return this;
    }

    /** Sets the height of the character's box, which is 0.3 as wide. */
    public Builder height(double height) {
      this.height = positive("height", height);
      return this;
    }

    /** Takes away the ground at y = 0, leaving only the solids. */
    public Builder noGround() {
      ground = OptionalDouble.empty();
      return this;
    }

    /** Adds a rectangle that stops the character from every side. */
    public Builder solid(double left, double bottom, double width, double height) {
      double right = finite("left", left) + positive("width", width);
      double top = finite("bottom", bottom) + positive("height", height);
      solids.add(new Box(left, bottom, right, top));
      return this;
    }

    /** Sets the downward pull: 9.81 by default; 0 hovers. */
    public Builder gravity(double gravity) {
      this.gravity = notNegative("gravity", gravity);
      return this;
    }

    /** Sets how long after walking off an edge a jump still works: 0.15 by default. */
    public Builder coyoteTime(double seconds) {
      coyoteTime = notNegative("coyote time", seconds);
      return this;
    }

    /** Sets the share, 0 to 1, of a change of speed that acts in the air: 0.3 by default. */
    public Builder airControl(double share) {
      airControl = checked("air control", share, share >= 0 && share <= 1, "from 0 to 1");
      return this;
    }

    /** Sets how long a jump that comes too early waits for the landing: 0 by default. */
    public Builder jumpBuffer(double seconds) {
      jumpBuffer = notNegative("jump buffer", seconds);
      return this;
    }

    /** Sets how many extra jumps are allowed between two landings: 0 by default. */
    public Builder airJumps(int count) {
      notNegative("air jumps", count);
      airJumps = count;
      return this;
    }

    public CharacterController build() {
      Space space = new Space(Level.of(ground, solids), height);
      Tuning tuning = new Tuning(coyoteTime, airControl, jumpBuffer, airJumps, gravity);
      return new CharacterController(new Controller(space, tuning, x, y));
    }
  }
}
