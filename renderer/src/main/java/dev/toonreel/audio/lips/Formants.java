package dev.toonreel.audio.lips;

/** The three lowest resonances of the throat and mouth, in Hz. */
public record Formants(double first, double second, double third) {}
