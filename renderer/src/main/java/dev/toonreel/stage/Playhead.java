package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.frame.Shot;
import dev.toonreel.stage.scenery.CastLight;
import dev.toonreel.stage.scenery.Platforms;
import dev.toonreel.time.Track;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** One pass through a performance, on one thread. Its times may skip, but never go back. */
public final class Playhead {
  private static final double JUST_BEFORE = 1e-4;

  private static final Shot BLACK = new Shot(Color.BLACK, List.of());

  private final Performance performance;
  private final List<DoubleFunction<ActorState>> passes;
  private final Props props;
  private final ShotComposer composer;
  private @Nullable Tableau before;

  Playhead(Performance performance, Props props, Furniture furniture, Platforms platforms) {
    this.performance = performance;
    this.passes = performance.actors().stream().map(ActorTracks::play).toList();
    this.props = props;
    this.composer =
        new ShotComposer(performance.scene().world(), furniture, platforms, new CastLight());
  }

  public Tableau at(double time) {
    Map<String, ActorState> actors = new LinkedHashMap<>();
    for (DoubleFunction<ActorState> pass : passes) {
      ActorState state = pass.apply(time);
      actors.put(state.actor().id(), state);
    }
    return new Tableau(
        time,
        List.copyOf(actors.values()),
        props.at(time, id -> Objects.requireNonNull(actors.get(id))));
  }

  /** Returns the picture at a time; {@code overlay} adds collision boxes, pivots and paths. */
  public Frame frame(double instant, boolean overlay) {
    // A blink or a mouth that changes on the very frame must not be left to a rounding error.
    double time = instant + Track.INSTANT / 2;
    Tableau now = at(time);
    CameraTrack.Setup setup = performance.camera().setupAt(time);
    List<Placed> marks =
        overlay ? List.of(Overlay.of(performance, now, setup.view().zoom())) : List.of();
    return new Frame(
        composer.shot(setup, now, marks).at(time).with(performance.typesetter().screenAt(time)),
        performance
            .camera()
            .veilAt(time)
            .map(
                veil ->
                    new Frame.Fade(
                        veil.former()
                            .map(
                                former ->
                                    composer.shot(former, left(setup.since(), now), marks).at(time))
                            .orElse(BLACK),
                        veil.share(),
                        veil.cover()))
            .orElse(null),
        graphics(now));
  }

  /**
   * Returns the cast as the former place shows it: as it was, if it was set out afresh for the new
   * one.
   */
  private Tableau left(double change, Tableau now) {
    boolean restaged =
        performance.actors().stream()
            .map(ActorTracks::conduct)
            .anyMatch(
                each -> each.placings().contains(change) || each.visible().since(change) == change);
    if (!restaged || change == 0) {
      return now;
    }
    if (before == null || before.time() != change - JUST_BEFORE) {
      before = performance.play().at(change - JUST_BEFORE);
    }
    return before;
  }

  /** Returns what is fixed to the screen at an instant. */
  public List<Graphic> graphics(Tableau now) {
    Map<String, Rectangle2D> faces = new HashMap<>();
    now.actors().stream()
        .filter(ActorState::visible)
        .forEach(each -> faces.put(each.actor().id(), each.pose().posed().face()));
    return performance.typesetter().graphicsAt(now.time(), faces);
  }
}
