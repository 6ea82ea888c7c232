package dev.toonreel.puppet.rig;

import org.jspecify.annotations.Nullable;

/**
 * What a face shows at one instant.
 *
 * @param mood an unknown one shows as {@code neutral}
 * @param mouth the shape of speech; null when the actor is not speaking
 */
public record Expression(String mood, boolean blink, @Nullable Mouth mouth) {
  public static final Expression NEUTRAL = new Expression("neutral", false, null);
}
