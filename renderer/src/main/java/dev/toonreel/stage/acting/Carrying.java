package dev.toonreel.stage.acting;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Prop;
import dev.toonreel.time.Ramp;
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
public final class Carrying implements Solver {
  private static final List<String> ARM = List.of("right arm", "right forearm", "right hand");
  private static final List<Double> FROM_THE_SIDE = List.of(34.0, 30.0, 0.0);
  private static final List<Double> FROM_THE_FRONT = List.of(20.0, 42.0, 0.0);

  /** The share of its swing that a carrying arm keeps, so as not to look nailed on. */
  private static final double SWING = 0.15;

  /** How far ahead of the feet a prop is held at most, as a share of the height. */
  private static final double AHEAD = 0.3;

  private final Agenda agenda;
  private final double height;
  private final List<Integer> joints;
  private final int torso;
  private final Track<Optional<Prop>> held = new Track<>(Optional.empty());
  private final Track<Ramp> ramps = new Track<>(Ramp.steady(0));

  /** For each layer whose move drives the arm, when that ends. */
  private final Map<String, Double> busyUntil = new HashMap<>();

  private boolean bends;

  public Carrying(Actor actor, Agenda agenda) {
    this.agenda = agenda;
    this.height = actor.height();
    List<String> names = actor.body().channels().names();
    this.torso = names.indexOf("torso");
    this.joints =
        names.contains("right hand") ? ARM.stream().map(names::indexOf).toList() : List.of();
  }

  /** Notes what is held; {@code bends} is false where a {@link Grasp} has the arm. */
  public void hold(@Nullable Prop prop, boolean bends) {
    held.set(agenda.now(), Optional.ofNullable(prop));
    this.bends = bends;
    review();
  }

  public void play(String layer, Take take, double until) {
    busyUntil.put(layer, Collections.disjoint(take.driven(), ARM) ? 0 : until);
    review();
  }

  /** Frees the arm of the move on a layer, or on all of them if none is named. */
  public void stop(@Nullable String layer) {
    busyUntil.keySet().removeIf(each -> layer == null || each.equals(layer));
    review();
  }

  private void review() {
    double now = agenda.now();
    double free = busyUntil.values().stream().reduce(0.0, Math::max);
    boolean holding = held.latest().isPresent() && bends;
    boolean in = holding && free <= now;
    if ((in ? 1 : 0) != ramps.latest().to()) {
      ramps.set(now, ramps.latest().then(now, now == 0 ? 0 : Take.DEFAULT_BLEND, in ? 1 : 0));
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
  public double reach() {
    return held.latest().map(prop -> AHEAD * height + prop.width()).orElse(0.0);
  }

  public Optional<Prop> propAt(double time) {
    return held.at(time);
  }

  @Override
  public Pose solve(Pose pose, double time) {
    double weight = ramps.at(time).at(time);
    return weight == 0 ? pose : pose.changed(channels -> bend(channels, pose.view(), weight));
  }

  private void bend(double[] channels, View view, double weight) {
    List<Double> angles = view == View.SIDE ? FROM_THE_SIDE : FROM_THE_FRONT;
    // The shoulder makes up for a lean, or a runner would hold the prop at its knees.
    double lean = channels[Channels.ROT] + (torso < 0 ? 0 : channels[torso]);
    for (int i = 0; i < joints.size(); i++) {
      int joint = joints.get(i);
      if (joint >= 0) {
        double angle = angles.get(i) - (i == 0 ? lean : 0);
        channels[joint] += weight * (angle - (1 - SWING) * channels[joint]);
      }
    }
  }
}
