package dev.toonreel.audio;

/** A syllable and when it is said, in seconds from the start of its line. */
record TimedSyllable(Syllable syllable, double start, double end) {}
