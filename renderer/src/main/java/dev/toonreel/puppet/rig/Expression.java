package dev.toonreel.puppet.rig;

import org.jspecify.annotations.Nullable;

/**
 * What a face and the hands show at one instant. A body ignores what it has no parts for.
 *
 * @param mood an unknown one shows as {@code neutral}
 * @param mouth the shape of speech; null when the actor is not speaking
 * @param gazeX of the pupils, from -1 to 1, which is the way that the view faces
 * @param gazeY of the pupils, from -1 to 1, which is down
 * @param turn how far the features slide across the head, from -1 to 1, as {@code gazeX}
 * @param brows their lift, from -1 to 1
 */
public record Expression(
    String mood,
    boolean blink,
    @Nullable Mouth mouth,
    double gazeX,
    double gazeY,
    double turn,
    double brows,
    Hand leftHand,
    Hand rightHand) {
  public static final Expression NEUTRAL = new Expression("neutral", false, null);

  /** Makes one that looks ahead, with relaxed hands. */
  public Expression(String mood, boolean blink, @Nullable Mouth mouth) {
    this(mood, blink, mouth, 0, 0, 0, 0, Hand.RELAXED, Hand.RELAXED);
  }

  public Expression blinking() {
    return new Expression(mood, true, mouth, gazeX, gazeY, turn, brows, leftHand, rightHand);
  }

  public Expression withGaze(double x, double y) {
    return new Expression(mood, blink, mouth, x, y, turn, brows, leftHand, rightHand);
  }

  public Expression withTurn(double by) {
    return new Expression(mood, blink, mouth, gazeX, gazeY, by, brows, leftHand, rightHand);
  }

  public Expression withBrows(double lift) {
    return new Expression(mood, blink, mouth, gazeX, gazeY, turn, lift, leftHand, rightHand);
  }

  public Expression withHands(Hand left, Hand right) {
    return new Expression(mood, blink, mouth, gazeX, gazeY, turn, brows, left, right);
  }
}
