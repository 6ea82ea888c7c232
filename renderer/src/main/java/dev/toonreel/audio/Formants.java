package dev.toonreel.audio;

/** The three lowest resonances of the throat and mouth, in Hz. */
record Formants(double first, double second, double third) {}
