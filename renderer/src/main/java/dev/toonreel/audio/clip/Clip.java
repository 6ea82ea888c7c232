package dev.toonreel.audio.clip;

import dev.toonreel.media.AudioSource;
import dev.toonreel.media.SampleStream;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import java.io.IOException;

/** A sound of known length. It holds no samples: they are decoded or synthesised when mixed. */
public final class Clip {
  /** The fade of a sound that is cut short: too brief to hear, long enough not to click. */
  public static final int CUT_FRAMES = AudioSource.RATE / 200;

  /** Starts a pass over the samples; every pass gives the same ones. */
  public interface Source {
    SampleStream open() throws IOException;
  }

  private final String name;
  private final long frames;
  private final Source source;
  private final Loudness loudness;
  private final boolean recorded;

  public Clip(String name, long frames, Source source, Loudness loudness) {
    this(name, frames, source, loudness, false);
  }

  private Clip(String name, long frames, Source source, Loudness loudness, boolean recorded) {
    this.recorded = recorded;
    this.name = name;
    this.frames = frames;
    this.source = source;
    this.loudness = loudness;
  }

  /** Plays a source through once, to learn its exact length and where it is loud. */
  public static Clip measure(String name, Source source, Location at) throws IOException {
    Loudness.Meter meter = new Loudness.Meter();
    float[] block = new float[2 * 10 * Loudness.FRAMES_A_STEP];
    long frames = 0;
    try (SampleStream stream = source.open()) {
      for (int count = stream.read(block); count > 0; count = stream.read(block)) {
        meter.add(block, count);
        frames += count;
        if (frames > (long) Limits.SECONDS * AudioSource.RATE) {
          throw InputException.of("limit", at, name + " is past the limit of 6 hours");
        }
      }
    }
    return new Clip(name, frames, source, meter.finish());
  }

  /** Returns the length in seconds, which is a whole number of samples. */
  public double duration() {
    return (double) frames / AudioSource.RATE;
  }

  Clip asRecorded() {
    return new Clip(name, frames, source, loudness, true);
  }

  /** Tells whether it is a user's file, and so may have been recorded at any level. */
  public boolean isRecorded() {
    return recorded;
  }

  public long frames() {
    return frames;
  }

  public SampleStream open() throws IOException {
    return source.open();
  }

  public Loudness loudness() {
    return loudness;
  }

  @Override
  public String toString() {
    return name;
  }
}
