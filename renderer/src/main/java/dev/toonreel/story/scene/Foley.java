package dev.toonreel.story.scene;

/** The actions that are heard in a scene with {@code effects}, each with its sound and volume. */
public enum Foley {
  STEP("step", 1),
  JUMP("whoosh", 0.25),
  LAND("thud", 0.4),
  SIT("step", 1.2),
  DOOR_OPEN("door_open", 0.8),
  DOOR_CLOSE("door_close", 0.8),
  PUT("tap", 1),
  CATCH("tap", 0.6),
  THROW("whoosh", 0.5),
  HIGH_FIVE("clap", 1),
  APPEAR("pop", 0.7),
  EMOTE("pop", 0.4),
  IDEA("idea", 0.7);

  final String sound;
  private final double volume;

  Foley(String sound, double volume) {
    this.sound = sound;
    this.volume = volume;
  }

  public double volume() {
    return volume;
  }
}
