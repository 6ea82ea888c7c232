package dev.toonreel.tools.diff;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to compare.
 *
 * @param tolerance in degrees, pixels, or thousandths of a share or stretch
 * @param joints whether to compare where the joints are; a saved trace that has them implies it
 * @param full whether to compare all that a full trace adds
 * @param to may be infinite
 * @param body what moves play on; null for a built-in body of their set
 * @param with parameters for moves
 * @param seconds how long moves play; null for their own length
 */
public record Terms(
    double tolerance,
    boolean joints,
    boolean full,
    double from,
    double to,
    @Nullable String body,
    Map<String, String> with,
    @Nullable Double seconds) {
  public static final double DEFAULT_TOLERANCE = 0.001;

  public Terms {
    if (!(tolerance >= 0)) {
      throw InputException.of("out-of-range", Location.CALL, "--tolerance cannot be negative");
    }
  }
}
