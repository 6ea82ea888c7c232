package dev.toonreel.puppet.rig;

import java.util.Locale;

/** The side from which a body is drawn. All but the front view face right. */
public enum View {
  FRONT,
  THREE_QUARTER,
  SIDE;

  /** Returns the name that files use, such as {@code three_quarter}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
