package dev.toonreel.puppet.rig;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
 * @param overturned the grips whose hands show their other side, with the thumb on the other edge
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
    Hand rightHand,
    Set<Anchor> overturned) {
  public static final Expression NEUTRAL = new Expression("neutral", false, null);

  /** Makes one that looks ahead, with relaxed hands. */
  public Expression(String mood, boolean blink, @Nullable Mouth mouth) {
    this(mood, blink, mouth, 0, 0, 0, 0, Hand.RELAXED, Hand.RELAXED, Set.of());
  }

  public Expression blinking() {
    return new Expression(
        mood, true, mouth, gazeX, gazeY, turn, brows, leftHand, rightHand, overturned);
  }

  public Expression withMouth(Mouth shape) {
    return new Expression(
        mood, blink, shape, gazeX, gazeY, turn, brows, leftHand, rightHand, overturned);
  }

  public Expression withGaze(double x, double y) {
    return new Expression(mood, blink, mouth, x, y, turn, brows, leftHand, rightHand, overturned);
  }

  public Expression withTurn(double by) {
    return new Expression(
        mood, blink, mouth, gazeX, gazeY, by, brows, leftHand, rightHand, overturned);
  }

  public Expression withBrows(double lift) {
    return new Expression(
        mood, blink, mouth, gazeX, gazeY, turn, lift, leftHand, rightHand, overturned);
  }

  public Expression withHands(Hand left, Hand right) {
    return new Expression(mood, blink, mouth, gazeX, gazeY, turn, brows, left, right, overturned);
  }

  /** Returns it with one hand in a shape, turned over or not. */
  public Expression withHand(Anchor grip, Hand shape, boolean over) {
    Set<Anchor> turned = overturned;
    if (over != overturned.contains(grip)) {
      turned =
          Stream.of(Anchor.GRIP, Anchor.OTHER_GRIP)
              .filter(each -> each == grip ? over : overturned.contains(each))
              .collect(Collectors.toUnmodifiableSet());
    }
    return new Expression(
        mood,
        blink,
        mouth,
        gazeX,
        gazeY,
        turn,
        brows,
        grip == Anchor.GRIP ? leftHand : shape,
        grip == Anchor.GRIP ? shape : rightHand,
        turned);
  }
}
