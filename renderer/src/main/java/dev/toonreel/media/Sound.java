package dev.toonreel.media;

/**
 * The sound that goes with a video.
 *
 * @param firstFrame the film's frame at which the video starts
 */
public record Sound(AudioSource source, int firstFrame) {}
