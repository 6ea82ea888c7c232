package dev.toonreel.media;

/** Stereo sound at {@link #RATE}, silent outside its length. For one thread. */
public interface AudioSource {
  int RATE = 48_000;

  /** Fills the buffer with left and right samples in turn, from -1 to 1, starting at a frame. */
  void read(long firstFrame, float[] interleavedStereo);
}
