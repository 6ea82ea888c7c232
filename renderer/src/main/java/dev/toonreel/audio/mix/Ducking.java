package dev.toonreel.audio.mix;

import dev.toonreel.media.AudioSource;
import dev.toonreel.time.SmoothStep;
import java.util.Arrays;
import java.util.List;

/** How far music has made way for speech at each moment. */
final class Ducking {
  /** Music is down by the time that a line starts. */
  private static final int DOWN_FRAMES = AudioSource.RATE / 4;

  private static final int UP_FRAMES = AudioSource.RATE * 3 / 5;

  /** Between lines closer than this the music stays down, since it would pump. */
  private static final int BRIDGED_FRAMES = AudioSource.RATE;

  private final long[] starts;
  private final long[] ends;
  private final int count;

  Ducking(List<PlacedCue> byStart) {
    starts = new long[byStart.size()];
    ends = new long[byStart.size()];
    int stretches = 0;
    for (PlacedCue cue : byStart) {
      if (!cue.cue().speech()) {
        continue;
      }
      if (stretches > 0 && cue.start() < ends[stretches - 1] + BRIDGED_FRAMES) {
        ends[stretches - 1] = Math.max(ends[stretches - 1], cue.end());
      } else {
        starts[stretches] = cue.start();
        ends[stretches] = cue.end();
        stretches++;
      }
    }
    count = stretches;
  }

  /** Returns 1 under speech, 0 away from it, and a smooth slope between. */
  double depth(long frame) {
    int found = Arrays.binarySearch(starts, 0, count, frame + DOWN_FRAMES);
    int stretch = found >= 0 ? found : -found - 2;
    if (stretch < 0) {
      return 0;
    }
    double down = 1 - (double) (starts[stretch] - frame) / DOWN_FRAMES;
    double up = 1 - (double) (frame - ends[stretch]) / UP_FRAMES;
    return SmoothStep.at(Math.min(down, up));
  }
}
