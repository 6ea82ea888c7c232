package dev.toonreel.stage.camera;

import dev.toonreel.puppet.motion.Position;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.frame.Viewpoint;
import dev.toonreel.story.step.Aim;
import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Track;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The view as {@code camera} steps set it. It is written in order of time, and then only read. */
final class Operator {
  /** A followed actor's place is averaged this far back and ahead, so that the view never jerks. */
  private static final double FOLLOW_SECONDS = 0.3;

  private static final int FOLLOW_SAMPLES = 8;

  /** The share of the view that stays above a followed actor too tall to fit. */
  private static final double HEADROOM = 0.12;

  /**
   * The view centres this share of the way down a followed actor, which leaves room for a bubble.
   */
  private static final double CHEST = 0.36;

  /** It goes lower, down to the actor's middle, to keep this share of the view under the feet. */
  private static final double FOOTROOM = 0.06;

  /** A glide from one view to another, or to wherever a followed actor is. */
  private record Glide(
      double start, double seconds, Viewpoint from, Viewpoint to, @Nullable ActorTracks followed) {}

  private final Size size;
  private final Map<String, ActorTracks> actors;
  private final double duration;
  private final Viewpoint wide;
  private final Track<Glide> glides;

  Operator(Size size, Map<String, ActorTracks> actors, double duration) {
    this.size = size;
    this.actors = actors;
    this.duration = duration;
    this.wide = new Viewpoint(size.stageWidth() / 2, size.stageHeight() / 2, 1);
    this.glides = new Track<>(new Glide(0, 0, wide, wide, null));
  }

  void aim(double time, Aim aim, double seconds) {
    Glide last = glides.latest();
    Viewpoint kept = target(last, time);
    Viewpoint to =
        new Viewpoint(
            aim.x().orElse(kept.x()), aim.y().orElse(kept.y()), aim.zoom().orElse(kept.zoom()));
    boolean keepsFollowing = aim.follow() == null && aim.x().isEmpty() && aim.y().isEmpty();
    glides.set(
        time,
        new Glide(
            time,
            seconds,
            viewAt(time),
            to,
            keepsFollowing ? last.followed() : actors.get(aim.follow())));
  }

  /** Has the view stand still from a time on. */
  void hold(double time, Viewpoint view) {
    glides.set(time, new Glide(time, 0, view, view, null));
  }

  /** Goes back to the whole stage. */
  void reset(double time) {
    hold(time, wide);
  }

  /** Returns the times between two others at which it was given a new view. */
  Set<Double> changesDuring(double from, double to) {
    return glides.timesDuring(from, to);
  }

  Viewpoint viewAt(double time) {
    Glide glide = glides.at(time);
    Viewpoint to = inside(target(glide, time));
    if (time > glide.start() + glide.seconds() - Track.INSTANT) {
      return to;
    }
    double done = SmoothStep.at((time - glide.start()) / glide.seconds());
    Viewpoint from = glide.from();
    return inside(
        new Viewpoint(
            from.x() + done * (to.x() - from.x()),
            from.y() + done * (to.y() - from.y()),
            from.zoom() + done * (to.zoom() - from.zoom())));
  }

  private Viewpoint target(Glide glide, double time) {
    ActorTracks followed = glide.followed();
    if (followed == null) {
      return glide.to();
    }
    Position now = followed.positionAt(time);
    double dx = 0;
    double dy = 0;
    for (int i = -FOLLOW_SAMPLES; i <= FOLLOW_SAMPLES; i++) {
      Position position =
          followed.positionSeenFrom(
              time, Math.max(0, Math.min(duration, time + FOLLOW_SECONDS * i / FOLLOW_SAMPLES)));
      double weight =
          (FOLLOW_SAMPLES + 1.0 - Math.abs(i)) / ((FOLLOW_SAMPLES + 1) * (FOLLOW_SAMPLES + 1));
      dx += weight * (position.x() - now.x());
      dy += weight * (position.y() - now.y());
    }
    double zoom = glide.to().zoom();
    double height = followed.actor().height();
    double seen = size.stageHeight() / zoom;
    double keepingFeet =
        Math.min(height / 2, Math.max(CHEST * height, height - (0.5 - FOOTROOM) * seen));
    double belowTop = Math.min(keepingFeet, (0.5 - HEADROOM) * seen);
    return new Viewpoint(now.x() + dx, now.y() + dy - height + belowTop, zoom);
  }

  private Viewpoint inside(Viewpoint view) {
    return new Viewpoint(
        inside(view.x(), size.stageWidth(), view.zoom()),
        inside(view.y(), size.stageHeight(), view.zoom()),
        view.zoom());
  }

  private static double inside(double centre, double side, double zoom) {
    double half = side / zoom / 2;
    return Math.max(half, Math.min(side - half, centre));
  }
}
