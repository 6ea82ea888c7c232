package dev.toonreel.audio.lips;

import dev.toonreel.puppet.rig.Mouth;

/** The kinds of consonant that start a syllable, each softened to a murmur or a breath. */
public enum Onset {
  NONE("", Mouth.X, 0.25, 0, 0, 500, 1500),
  LIP_HUM("m", Mouth.A, 0.5, 0, 0, 250, 900),
  LIP_STOP("bp", Mouth.A, 0.03, 0.3, 900, 250, 800),
  HUM("n", Mouth.B, 0.5, 0, 0, 260, 1500),
  TONGUE_STOP("dt", Mouth.B, 0.03, 0.5, 3200, 260, 1750),
  THROAT_STOP("cgkq", Mouth.B, 0.03, 0.5, 1900, 270, 1900),
  HISS("jsxz", Mouth.B, 0.05, 1, 4600, 300, 1700),
  PUFF("fv", Mouth.B, 0.12, 0.45, 2600, 300, 1100),
  BREATH("h", Mouth.X, 0.08, 0.55, 1400, 520, 1400),
  ROUND("w", Mouth.F, 0.5, 0, 0, 300, 650),
  LIQUID("lr", Mouth.B, 0.55, 0, 0, 340, 1150),
  GLIDE("y", Mouth.B, 0.55, 0, 0, 270, 2150);

  private final String letters;

  /** The shape that shows it; X if the vowel's own does. */
  final Mouth mouth;

  /** How much of the voice goes on through it. */
  public final double voicing;

  public final double noise;
  public final double noisePitch;

  private final double first;
  private final double second;

  Onset(
      String letters,
      Mouth mouth,
      double voicing,
      double noise,
      double noisePitch,
      double first,
      double second) {
    this.letters = letters;
    this.mouth = mouth;
    this.voicing = voicing;
    this.noise = noise;
    this.noisePitch = noisePitch;
    this.first = first;
    this.second = second;
  }

  /** Returns where the formants glide from, which is most of what tells consonants apart. */
  public Formants formants() {
    return new Formants(first, second, 2500);
  }

  static Onset of(char letter) {
    for (Onset onset : values()) {
      if (onset.letters.indexOf(letter) >= 0) {
        return onset;
      }
    }
    return NONE;
  }
}
