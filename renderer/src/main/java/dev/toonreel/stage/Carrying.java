package dev.toonreel.stage;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Prop;
import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Track;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one actor holds, and the bent arm that carries it. A move of the script that drives that arm
 * has it while it plays. It is written during the rehearsal, and then only read.
 */
final class Carrying {
  private static final List<String> ARM = List.of("right arm", "right forearm", "right hand");
  private static final List<Double> FROM_THE_SIDE = List.of(34.0, 30.0, 0.0);
  private static final List<Double> FROM_THE_FRONT = List.of(20.0, 42.0, 0.0);

  /** The share of its swing that a carrying arm keeps, so as not to look nailed on. */
  private static final double SWING = 0.15;

  /** How far ahead of the feet a prop is held at most, as a share of the height. */
  private static final double AHEAD = 0.3;

  /** The arm goes into the pose or out of it, from some share of the way in. */
  private record Ramp(double start, double from, boolean in) {
    double at(double time) {
      double done = SmoothStep.at((time - start) / Take.DEFAULT_BLEND);
      return from + done * ((in ? 1 : 0) - from);
    }
  }

  private final Agenda agenda;
  private final double height;
  private final List<Integer> joints;
  private final int torso;
  private final Track<Optional<Prop>> held = new Track<>(Optional.empty());
  private final Track<Ramp> ramps = new Track<>(new Ramp(0, 0, false));

  /** For each layer whose move drives the arm, when that ends. */
  private final Map<String, Double> busyUntil = new HashMap<>();

  Carrying(Actor actor, Agenda agenda) {
    this.agenda = agenda;
    this.height = actor.height();
    List<String> names = actor.body().channels().names();
    this.torso = names.indexOf("torso");
    this.joints =
        names.contains("right hand") ? ARM.stream().map(names::indexOf).toList() : List.of();
  }

  void hold(@Nullable Prop prop) {
    held.set(agenda.now(), Optional.ofNullable(prop));
    review();
  }

  void play(String layer, Take take, double until) {
    busyUntil.put(layer, Collections.disjoint(take.driven(), ARM) ? 0 : until);
    review();
  }

  /** Frees the arm of the move on a layer, or on all of them if none is named. */
  void stop(@Nullable String layer) {
    busyUntil.keySet().removeIf(each -> layer == null || each.equals(layer));
    review();
  }

  private void review() {
    double now = agenda.now();
    double free = busyUntil.values().stream().reduce(0.0, Math::max);
    boolean holding = held.latest().isPresent();
    boolean in = holding && free <= now;
    if (in != ramps.latest().in()) {
      ramps.set(now, new Ramp(now, now == 0 ? (in ? 1 : 0) : ramps.latest().at(now), in));
    }
    if (holding && !in && Double.isFinite(free)) {
      agenda.at(free, Agenda.LAST, this::resume);
    }
  }

  /** Looks again once a move is over; one that has taken its place has asked for its own look. */
  private void resume() {
    if (busyUntil.values().stream().allMatch(until -> until <= agenda.now())) {
      review();
    }
  }

  /** Returns how far from the feet the present prop may reach; 0 without one. */
  double reach() {
    return held.latest().map(prop -> AHEAD * height + prop.width()).orElse(0.0);
  }

  Optional<Prop> propAt(double time) {
    return held.at(time);
  }

  /** Bends the arm among a pose's channels. */
  void pose(double[] channels, View view, double time) {
    double weight = ramps.at(time).at(time);
    List<Double> angles = view == View.SIDE ? FROM_THE_SIDE : FROM_THE_FRONT;
    // The shoulder makes up for a lean, or a runner would hold the prop at its knees.
    double lean = channels[Channels.ROT] + (torso < 0 ? 0 : channels[torso]);
    for (int i = 0; weight > 0 && i < joints.size(); i++) {
      int joint = joints.get(i);
      if (joint >= 0) {
        double angle = angles.get(i) - (i == 0 ? lean : 0);
        channels[joint] += weight * (angle - (1 - SWING) * channels[joint]);
      }
    }
  }
}
