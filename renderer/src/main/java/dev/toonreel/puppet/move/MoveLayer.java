package dev.toonreel.puppet.move;

import dev.toonreel.puppet.pose.Posing;
import dev.toonreel.time.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a mixer. Its pose is a glided part, from which the next move's glides start, plus
 * waves. A change of moves keeps both as they are at that instant, so nothing jumps.
 */
final class MoveLayer {
  /**
   * Replaced moves whose waves still swing as they fade; those of older ones fade standing still.
   */
  private static final int MOST_FADING = 4;

  /** A fading pose with less weight is dropped, or quick changes would pile them up. */
  private static final double FAINTEST = 1e-3;

  private record Playing(Take take, double start, DoubleUnaryOperator clock) {
    double ownTime(double time) {
      return clock.applyAsDouble(Math.max(0, time - start));
    }
  }

  /**
   * The waves that a move had started when it was replaced, and their strength at the last change.
   */
  private record Fading(Playing playing, double startedBy, double strength) {
    void add(double[] pose, double time, double share) {
      playing.take().addWaves(pose, playing.ownTime(time), startedBy, strength * share);
    }
  }

  private final double[] found;
  private final double[] stilledWaves;
  private final List<Fading> fading = new ArrayList<>();
  private List<Posing.Weighted> foundPoses = List.of();
  private @Nullable Playing playing;
  private boolean ended;
  private double changed;
  private double blend;

  MoveLayer(int channels) {
    this.found = new double[channels];
    this.stilledWaves = new double[channels];
  }

  void play(Take take, double time, double blend, DoubleUnaryOperator clock) {
    release(time, blend);
    playing = new Playing(take, time, clock);
  }

  void release(double time, double seconds) {
    boolean atOnce = seconds <= 0 || time <= 0;
    if (atOnce) {
      clear();
    } else {
      handOver(time);
    }
    playing = null;
    ended = false;
    changed = time;
    blend = atOnce ? 0 : seconds;
  }

  void freeze(double time) {
    // A move that has run its course holds its pose by itself, and its waves are fading.
    if (playing == null || playing.ownTime(time) < playing.take().duration() - Track.INSTANT) {
      double[] pose = new double[found.length];
      addTo(pose, time);
      List<Posing.Weighted> poses = poses(time);
      clear();
      foundPoses = poses;
      System.arraycopy(pose, 0, found, 0, pose.length);
      playing = null;
      blend = Double.POSITIVE_INFINITY;
    }
    ended = true;
  }

  private void clear() {
    Arrays.fill(found, 0);
    Arrays.fill(stilledWaves, 0);
    fading.clear();
    foundPoses = List.of();
  }

  private void handOver(double time) {
    foundPoses = poses(time);
    double old = oldShare(time);
    double own = playing == null ? 0 : playing.ownTime(time);
    for (int channel = 0; channel < found.length; channel++) {
      found[channel] = glided(channel, own, old);
      stilledWaves[channel] *= old;
    }
    fading.replaceAll(each -> new Fading(each.playing(), each.startedBy(), each.strength() * old));
    if (playing != null) {
      fading.add(new Fading(playing, own, (1 - old) * playing.take().waveStrength(own)));
    }
    fading.removeIf(each -> each.strength() == 0);
    if (fading.size() > MOST_FADING) {
      fading.remove(0).add(stilledWaves, time, 1);
    }
  }

  void addTo(double[] pose, double time) {
    double old = oldShare(time);
    double own = playing == null ? 0 : playing.ownTime(time);
    for (int channel = 0; channel < pose.length; channel++) {
      pose[channel] += glided(channel, own, old) + old * stilledWaves[channel];
    }
    if (old > 0) {
      fading.forEach(each -> each.add(pose, time, old));
    }
    if (playing != null) {
      playing.take().addWaves(pose, own, own, (1 - old) * playing.take().waveStrength(own));
    }
  }

  /** Returns the named poses of the move in play, and what is left of those before. */
  List<Posing.Weighted> poses(double time) {
    double old = oldShare(time);
    List<Posing.Weighted> own =
        playing == null ? List.of() : playing.take().posingAt(playing.ownTime(time)).poses();
    return old == 0
        ? own
        : Stream.concat(
                foundPoses.stream()
                    .map(each -> each.times(old))
                    .filter(each -> Math.abs(each.weight()) > FAINTEST),
                own.stream())
            .toList();
  }

  private double glided(int channel, double own, double old) {
    return playing != null && playing.take().glides(channel)
        ? playing.take().glided(channel, own, found[channel])
        : old * found[channel];
  }

  /** Returns how much is left of what the last change found. */
  private double oldShare(double time) {
    return blend == 0 ? 0 : 1 - Ease.SMOOTH.at((time - changed) / blend);
  }

  /** Tells whether the layer is back at rest, and so adds nothing from now on. */
  boolean spent(double time) {
    return playing == null && oldShare(time) == 0;
  }

  /** Returns the take in play, until it is released or frozen. */
  Optional<Take> take() {
    return playing == null || ended ? Optional.empty() : Optional.of(playing.take());
  }

  double ownTime(double time) {
    return playing == null ? 0 : playing.ownTime(time);
  }
}
