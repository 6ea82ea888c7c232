package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.scenery.CastLight;
import dev.toonreel.stage.scenery.Platforms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;

/** One pass through a performance, on one thread. Its times may skip, but never go back. */
public final class Playhead {
  private final Performance performance;
  private final List<DoubleFunction<ActorState>> passes;
  private final Props props;
  private final ShotComposer composer;

  Playhead(Performance performance, Props props, Platforms platforms) {
    this.performance = performance;
    this.passes = performance.actors().stream().map(ActorTracks::play).toList();
    this.props = props;
    this.composer = new ShotComposer(performance.scene().world(), platforms, new CastLight());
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
  public Frame frame(double time, boolean overlay) {
    Tableau now = at(time);
    CameraTrack.Setup setup = performance.camera().setupAt(time);
    List<Placed> marks =
        overlay ? List.of(Overlay.of(performance, now, setup.view().zoom())) : List.of();
    return new Frame(
        composer.shot(setup, now, marks).at(time),
        performance
            .camera()
            .leavingAt(time)
            .map(
                former ->
                    new Frame.Fade(
                        composer.shot(former.setup(), now, marks).at(time), former.opacity()))
            .orElse(null),
        graphics(now));
  }

  /** Returns what is fixed to the screen at an instant. */
  public List<Graphic> graphics(Tableau now) {
    return performance
        .typesetter()
        .graphicsAt(
            now.time(),
            id ->
                now.actors().stream()
                    .filter(each -> each.visible() && each.actor().id().equals(id))
                    .findFirst()
                    .map(each -> each.pose().posed().face()));
  }
}
