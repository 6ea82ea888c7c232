package dev.toonreel.tools.preview;

import dev.toonreel.source.FrameRate;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * An act cut into frames. Poses are worked out when asked for, in any order and on any thread.
 *
 * @param seconds how long it plays, which may end within its last frame
 * @param poses gives each frame's pose; in a loop, the frame after the last equals the first
 */
public record Flipbook(Act act, int frames, double seconds, IntFunction<Portrait> poses) {
  /** The length of a clip whose move has none of its own. */
  static final double USUAL_SECONDS = 4;

  /** The time that a body is given to get back to its first pose. */
  private static final double WAY_BACK = 0.4;

  /** Plays the move from its start. */
  public static Flipbook straight(Act act, FrameRate rate, double seconds) {
    return new Flipbook(
        act, Math.max(1, rate.framesIn(seconds)), seconds, frame -> act.poseAt(rate.timeOf(frame)));
  }

  /** Plays a finite move, then takes the time to get back to its first pose if it has left it. */
  static Flipbook thereAndBack(Act act, FrameRate rate) {
    double length = act.take().duration();
    boolean home = act.poseAt(length).matches(act.poseAt(0));
    return closed(act, rate, home ? length : length + WAY_BACK);
  }

  /** Plays the move from its start, and eases into its first pose at the end if it is elsewhere. */
  public static Flipbook closed(Act act, FrameRate rate, double seconds) {
    int frames = Math.max(1, rate.framesIn(seconds));
    double end = rate.timeOf(frames);
    double back = Math.min(WAY_BACK, end / 2);
    Portrait first = act.poseAt(0);
    if (act.poseAt(seconds).matches(first)) {
      // Past its end a move's waves are still fading, so the pose is taken no later than that.
      return new Flipbook(
          act, frames, end, frame -> act.poseAt(Math.min(seconds, rate.timeOf(frame))));
    }
    return new Flipbook(
        act,
        frames,
        end,
        frame -> {
          double time = rate.timeOf(frame);
          return act.poseAt(time).towards(first, SmoothStep.at(1 - (end - time) / back));
        });
  }

  /** Plays the part of an endless move that repeats, retuned to fit so many seconds exactly. */
  public static Flipbook loop(Act act, int frames, double seconds) {
    Act looped = act.looped(seconds);
    return new Flipbook(
        act, frames, seconds, frame -> looped.poseAt(looped.leadIn() + seconds * frame / frames));
  }

  /**
   * Plays what leads from rest into the {@link #loop} of so many seconds, in frames of about the
   * rate's length. It is empty if the move starts with its loop.
   */
  public static Optional<Flipbook> intro(Act act, FrameRate rate, double loopSeconds) {
    Act looped = act.looped(loopSeconds);
    double once = looped.intro();
    if (once == 0) {
      return Optional.empty();
    }
    double seconds =
        looped.poseAt(once).matches(looped.poseAt(looped.leadIn())) ? once : looped.leadIn();
    int frames = Math.max(1, rate.framesIn(seconds));
    return Optional.of(
        new Flipbook(act, frames, seconds, frame -> looped.poseAt(seconds * frame / frames)));
  }

  /** Tells whether every frame shows the same picture. */
  public boolean holdsStill() {
    Portrait first = pose(0);
    return IntStream.range(1, frames)
        .mapToObj(poses)
        .allMatch(
            pose ->
                pose.rig().equals(first.rig())
                    && pose.expression().equals(first.expression())
                    && pose.matches(first));
  }

  public Portrait pose(int frame) {
    return poses.apply(frame);
  }

  /** Returns a box around every frame and the feet, for a body 540 tall with its feet at 0,0. */
  public Rectangle2D reach() {
    Rectangle2D reach = new Rectangle2D.Double();
    for (int frame = 0; frame < frames; frame++) {
      reach.add(pose(frame).reach());
    }
    return reach;
  }
}
