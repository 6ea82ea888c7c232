package dev.toonreel.render;

import org.jspecify.annotations.Nullable;

/** A line of speech, or a caption if it has no speaker. Times are seconds on the film's clock. */
public record Subtitle(double start, double end, @Nullable String speaker, String text) {}
