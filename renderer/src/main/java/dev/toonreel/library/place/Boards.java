package dev.toonreel.library.place;

import dev.toonreel.source.Size;

/**
 * The stage that a place is fitted to, in stage pixels.
 *
 * @param ground the level of the line that the cast stands on
 */
public record Boards(double width, double height, double ground) {
  /** The share of the stage's height at which the ground lies, unless a scene moves it. */
  public static final double USUAL_GROUND = 0.92;

  /** Below this width, furniture that was set out for 16:9 no longer fits. */
  private static final double WIDE_ENOUGH = 1700;

  /** A shape of stage that a layer may be meant for. A square is neither. */
  public enum Aspect {
    WIDE,
    TALL
  }

  boolean is(Aspect aspect) {
    return aspect == Aspect.WIDE ? width >= WIDE_ENOUGH : height > width;
  }

  /** Returns the stage of a picture, with the usual ground. */
  public static Boards of(Size size) {
    return new Boards(size.stageWidth(), size.stageHeight(), USUAL_GROUND * size.stageHeight());
  }
}
