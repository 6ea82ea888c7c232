package dev.toonreel.stage;

import dev.toonreel.art.Placed;
import dev.toonreel.body.Posed;
import dev.toonreel.motion.Spot;
import dev.toonreel.scene.Prop;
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

  private final List<Role> roles;
  private final List<DoubleFunction<Moment>> passes;
  private final Props props;
  private final CameraTrack camera;
  private final Typesetter typesetter;

  Playhead(List<Role> roles, Props props, CameraTrack camera, Typesetter typesetter) {
    this.roles = roles;
    this.passes = roles.stream().map(Role::play).toList();
    this.props = props;
    this.camera = camera;
    this.typesetter = typesetter;
  }

  /** Returns every actor at a time, hidden ones too, in the order of the cast. */
  public List<Moment> moments(double time) {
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
      Role role = roles.get(i);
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

  private static Frame.Figure figure(Moment moment, @Nullable Prop held, List<Point2D> path) {
    Posed posed = moment.pose();
    Spot spot = moment.stance().spot();
    return new Frame.Figure(
        posed,
        moment.expression(),
        held == null ? null : held.heldBy(posed.grip()),
        new Point2D.Double(spot.x(), spot.y()),
        moment.actor().height(),
        moment.actor().shadow() ? spot.floor() : OptionalDouble.empty(),
        path);
  }

  private static List<Point2D> path(Role role, double time) {
    return IntStream.rangeClosed(-PATH_POINTS, 0)
        .mapToObj(back -> role.spotAt(Math.max(0, time + back * PATH_STEP)))
        .<Point2D>map(spot -> new Point2D.Double(spot.x(), spot.y()))
        .toList();
  }
}
