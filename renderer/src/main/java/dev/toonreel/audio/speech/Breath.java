package dev.toonreel.audio.speech;

import dev.toonreel.media.AudioSource;

/** The hiss and puff of consonants: seeded noise through a resonator. */
final class Breath {
  private static final double WIDTH = 1300;
  private static final double POLE = StrictMath.exp(-Math.PI * WIDTH / AudioSource.RATE);

  private long noise = 1;
  private double level;
  private double feedback;
  private double gain;
  private double last;
  private double beforeLast;

  /** Adds breath that moves to a level over the block; a pitch of 0 keeps the one before. */
  void addTo(double[] block, double nextLevel, double pitch) {
    if (pitch > 0) {
      double angle = 2 * Math.PI * pitch / AudioSource.RATE;
      feedback = 2 * POLE * StrictMath.cos(angle);
      gain = StrictMath.sin(angle);
    }
    if (level == 0 && nextLevel == 0) {
      return;
    }
    for (int i = 0; i < block.length; i++) {
      noise ^= noise << 13;
      noise ^= noise >>> 7;
      noise ^= noise << 17;
      double next = gain * (noise * 0x1p-64) + feedback * last - POLE * POLE * beforeLast;
      beforeLast = last;
      last = next;
      block[i] += next * (level + (nextLevel - level) * i / block.length);
    }
    level = nextLevel;
  }
}
