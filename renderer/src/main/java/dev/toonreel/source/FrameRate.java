package dev.toonreel.source;

import java.math.BigInteger;

/** Frames a second, as an exact fraction in lowest terms. */
public record FrameRate(int numerator, int denominator) {
  public static final FrameRate DEFAULT = of(30);

  public FrameRate {
    int common = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).intValue();
    numerator /= common;
    denominator /= common;
  }

  public static FrameRate of(int framesASecond) {
    return new FrameRate(framesASecond, 1);
  }

  /** Reads {@code 30}, {@code 29.97} (exactly that) or {@code 30000/1001}. */
  public static FrameRate parse(String text, Location at) {
    String[] parts = text.replaceFirst("(?i) ?fps$", "").split("/", 2);
    double over = Numbers.parse(parts[0], at);
    double under = parts.length == 2 ? Numbers.parse(parts[1], at) : 1;
    double rate = over / under;
    if (rate > Limits.FRAMES_A_SECOND) {
      throw InputException.of("limit", at, text + " is past the limit of 240 fps");
    }
    if (!(rate >= 0.001 && under > 0)) {
      throw InputException.of("out-of-range", at, "fps must be above 0", "30 is usual");
    }
    boolean whole = over == (int) over && under == (int) under;
    return whole
        ? new FrameRate((int) over, (int) under)
        : new FrameRate((int) Math.round(rate * 1000), 1000);
  }

  public double perSecond() {
    return (double) numerator / denominator;
  }

  /** Returns the time that a frame shows. */
  public double timeOf(long frame) {
    return (double) (frame * denominator) / numerator;
  }

  /**
   * Returns the frames in a clip this long, which is also the first frame at or after that time.
   */
  public int framesIn(double seconds) {
    return (int) Math.ceil(seconds * numerator / denominator - 1e-6);
  }

  /** Returns the frame that is on screen at a time. */
  public int frameAt(double seconds) {
    return (int) Math.floor(seconds * numerator / denominator + 1e-6);
  }

  @Override
  public String toString() {
    return denominator == 1 ? Integer.toString(numerator) : numerator + "/" + denominator;
  }
}
