package dev.toonreel.audio.lips;

import dev.toonreel.puppet.rig.Mouth;

/** The five vowels, with their mouth shapes and a low voice's formants in Hz. */
public enum Vowel {
  A(Mouth.D, 720, 1220, 2600),
  E(Mouth.C, 490, 1800, 2550),
  I(Mouth.B, 330, 2150, 2850),
  O(Mouth.E, 490, 880, 2500),
  U(Mouth.F, 340, 850, 2350);

  final Mouth mouth;
  private final double first;
  private final double second;
  private final double third;

  Vowel(Mouth mouth, double first, double second, double third) {
    this.mouth = mouth;
    this.first = first;
    this.second = second;
    this.third = third;
  }

  public Formants formants() {
    return new Formants(first, second, third);
  }
}
