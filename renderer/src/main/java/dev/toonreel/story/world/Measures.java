package dev.toonreel.story.world;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.Size;

/** Reads positions and lengths, and catches one unit typed for the other. */
public record Measures(Size size) {
  /** Stage widths from the stage beyond which a position was surely meant as pixels. */
  private static final double FARTHEST_PLACE = 10;

  /** A walk or a floor may really be longer than that. */
  private static final double FARTHEST_REACH = 99;

  private static final double TALLEST = 20_000;

  /** Bounds every speed and gravity, far beyond any that could be seen. */
  public static final double FASTEST = 1e6;

  public double x(Node value) {
    return share(value, size.stageWidth(), FARTHEST_PLACE);
  }

  public double y(Node value) {
    return share(value, size.stageHeight(), FARTHEST_PLACE);
  }

  /** Reads a target's or a solid's distance across. */
  public double across(Node value) {
    return share(value, size.stageWidth(), FARTHEST_REACH);
  }

  /** Reads a solid's distance down. */
  public double down(Node value) {
    return share(value, size.stageHeight(), FARTHEST_REACH);
  }

  private static double share(Node value, double side, double farthest) {
    double share = value.number();
    if (Math.abs(share) > farthest) {
      throw InputException.of(
          "pixels-for-share",
          value.at(),
          value.text() + " looks like pixels, but this is a share of the stage, from 0 to 1",
          "for " + value.text() + " pixels write " + Numbers.text(share / side));
    }
    return share * side;
  }

  /** Reads the height of an actor or prop. */
  public double height(Node value) {
    double height = value.number();
    if (height > 0 && height <= 2) {
      throw InputException.of(
          "share-for-pixels",
          value.at(),
          value.text() + " looks like a share, but a height is in stage pixels",
          "for that share of the stage write " + Numbers.text(height * size.stageHeight(), 0));
    }
    return value.number(2, TALLEST);
  }

  /** Reads a speed in units a second. */
  public static double speed(Node value) {
    return value.number(-FASTEST, FASTEST);
  }
}
