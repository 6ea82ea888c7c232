package dev.toonreel.stage.acting;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.puppet.pose.Keyed;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.story.world.Actor;
import dev.toonreel.time.Ramp;
import dev.toonreel.time.Track;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;

/**
 * The tracks that the rehearsal writes for one actor, beside its motion.
 *
 * @param placings when it is put somewhere at once
 * @param depth in stage pixels behind the ground line
 * @param bearing a way of walking, such as a sneak
 * @param nods when it starts a listener's nod
 * @param shift which of the handbook's shifts it has made, if any
 */
public record Conduct(
    Track<Boolean> visible,
    NavigableSet<Double> placings,
    Track<Ramp> depth,
    Countenance face,
    Gaze gaze,
    Postures postures,
    Carrying carrying,
    Grasp left,
    Grasp right,
    Keyed bearing,
    NavigableSet<Double> nods,
    Track<OptionalInt> shift,
    Track<Optional<Sign>> emotes) {
  /** A sign by the head. */
  public record Sign(Drawing sign, double start, double end) {}

  /** Starts the tracks of an actor as it is at the start. */
  public static Conduct of(Actor actor, Agenda agenda, Pulses pulses) {
    return new Conduct(
        new Track<>(!actor.hidden()),
        new TreeSet<>(),
        new Track<>(Ramp.steady(0)),
        new Countenance(
            actor.id(), new Track<>(actor.mood()), new Track<>(Optional.empty()), pulses),
        new Gaze(),
        new Postures(),
        new Carrying(actor, agenda),
        new Grasp(Anchor.OTHER_GRIP),
        new Grasp(Anchor.GRIP),
        new Keyed(),
        new TreeSet<>(),
        new Track<>(OptionalInt.empty()),
        new Track<>(Optional.empty()));
  }

  public Grasp hand(Anchor grip) {
    return grip == Anchor.GRIP ? right : left;
  }

  public double depthAt(double time) {
    return depth.at(time).at(time);
  }
}
