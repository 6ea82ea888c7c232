package dev.toonreel.audio.mix;

/** Music from one time of the film until another, which may be infinite. */
public record MusicCue(Music music, double start, double end) {}
