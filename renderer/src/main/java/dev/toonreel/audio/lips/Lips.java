package dev.toonreel.audio.lips;

import dev.toonreel.puppet.rig.Mouth;
import java.util.Arrays;
import java.util.NavigableMap;

/** Mouth shapes over time. Each holds until the next, and before the first the mouth rests. */
public final class Lips {
  private final double[] times;
  private final Mouth[] shapes;

  Lips(NavigableMap<Double, Mouth> changes) {
    this.times = changes.keySet().stream().mapToDouble(Double::doubleValue).toArray();
    this.shapes = changes.values().toArray(new Mouth[0]);
  }

  public Mouth at(double t) {
    // A change that falls on a frame shows on that frame, whichever way the times were rounded.
    int found = Arrays.binarySearch(times, t + 1e-9);
    int index = found >= 0 ? found : -found - 2;
    return index < 0 ? Mouth.X : shapes[index];
  }

  public double lastChange() {
    return times.length == 0 ? 0 : times[times.length - 1];
  }
}
