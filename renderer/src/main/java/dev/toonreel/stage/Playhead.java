package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.story.world.Prop;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One pass through a performance, on one thread. Its times may skip, but never go back. */
public final class Playhead {
  /** An overlay's path shows this many points of the last two seconds. */
  private static final int PATH_POINTS = 120;

  private static final double PATH_STEP = 2.0 / PATH_POINTS;

  private final List<ActorTracks> roles;
  private final List<DoubleFunction<ActorState>> passes;
  private final Props props;
  private final CameraTrack camera;
  private final Typesetter typesetter;

  Playhead(List<ActorTracks> roles, Props props, CameraTrack camera, Typesetter typesetter) {
    this.roles = roles;
    this.passes = roles.stream().map(ActorTracks::play).toList();
    this.props = props;
    this.camera = camera;
    this.typesetter = typesetter;
  }

  /** Returns every actor at a time, hidden ones too, in the order of the cast. */
  public List<ActorState> moments(double time) {
    return passes.stream().map(pass -> pass.apply(time)).toList();
  }

  /** Returns the picture at a time, with the actors' paths if they are wanted. */
  public Frame frame(double time, boolean withPaths) {
    List<Placed> standing = new ArrayList<>();
    List<Rectangle2D> shadows = new ArrayList<>();
    Map<String, Prop> held = new HashMap<>();
    for (Props.State state : props.at(time)) {
      String holder = state.holder();
      if (holder == null) {
        standing.add(state.prop().standingAt(state.x(), state.y()));
        if (state.prop().shadow()) {
          shadows.add(state.prop().boxAt(state.x(), state.y()));
        }
      } else {
        held.put(holder, state.prop());
      }
    }
    Map<String, Frame.Figure> figures = new LinkedHashMap<>();
    for (int i = 0; i < roles.size(); i++) {
      ActorTracks role = roles.get(i);
      if (role.visibleAt(time)) {
        String id = role.actor().id();
        figures.put(
            id,
            figure(
                passes.get(i).apply(time), held.get(id), withPaths ? path(role, time) : List.of()));
      }
    }
    return new Frame(
        time,
        camera.shotAt(time),
        camera.fadeAt(time),
        List.copyOf(standing),
        List.copyOf(shadows),
        List.copyOf(figures.values()),
        typesetter.speechesAt(
            time, id -> Optional.ofNullable(figures.get(id)).map(figure -> figure.posed().face())),
        typesetter.captionsAt(time),
        typesetter.titleAt(time));
  }

  private static Frame.Figure figure(ActorState moment, @Nullable Prop held, List<Point2D> path) {
    Posed posed = moment.pose();
    Position position = moment.stance().position();
    return new Frame.Figure(
        posed,
        moment.expression(),
        held == null ? null : held.heldBy(posed.grip(Anchor.GRIP)),
        new Point2D.Double(position.x(), position.y()),
        moment.actor().height(),
        moment.actor().shadow() ? position.floor() : OptionalDouble.empty(),
        path);
  }

  private static List<Point2D> path(ActorTracks role, double time) {
    return IntStream.rangeClosed(-PATH_POINTS, 0)
        .mapToObj(back -> role.positionAt(Math.max(0, time + back * PATH_STEP)))
        .<Point2D>map(position -> new Point2D.Double(position.x(), position.y()))
        .toList();
  }
}
