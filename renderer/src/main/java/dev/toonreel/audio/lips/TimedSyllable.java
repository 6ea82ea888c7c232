package dev.toonreel.audio.lips;

/** A syllable and when it is said, in seconds from the start of its line. */
public record TimedSyllable(Syllable syllable, double start, double end) {
  double at(double share) {
    return start + share * (end - start);
  }
}
