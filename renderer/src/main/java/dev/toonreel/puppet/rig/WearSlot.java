package dev.toonreel.puppet.rig;

import java.util.Locale;

/** What a wardrobe item takes up, in the order in which items are put on. */
public enum WearSlot {
  HAIR("hairline"),
  FACIAL_HAIR("beard"),
  GLASSES("glasses"),
  HAT("hat"),
  BOTTOM("trunk"),
  TOP("trunk"),
  OVER("coat"),
  ACCESSORY("coat");

  private final String group;

  WearSlot(String group) {
    this.group = group;
  }

  /** Returns the name that files use, such as {@code facial_hair}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns where on a body a drawing goes if its groups do not say. */
  String group() {
    return group;
  }
}
