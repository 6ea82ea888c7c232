package dev.toonreel.library.place;

/** What a layer is made of, as far as light is concerned. */
enum Tone {
  /** Lit as the place is. */
  PLAIN,
  /** Seen through a window, and so lit as out of doors. */
  OUTSIDE,
  SKY,
  CLOUD,
  /** Gives its own light, as a screen or a flame does. */
  GLOW,
  /** Takes the hue of the palette's accent. */
  ACCENT
}
