package dev.toonreel.stage.acting;

import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.time.Ramp;
import dev.toonreel.time.Track;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When an actor sits, lies and stands. It is written during the rehearsal, and then only read. */
public final class Postures implements Solver {
  /** The upper body may come into a posture apart from the legs, when a move hands it over. */
  private record Spell(@Nullable Posture posture, Ramp share, Ramp upper) {}

  private final Track<Spell> spells = new Track<>(new Spell(null, Ramp.steady(0), Ramp.steady(1)));

  /** Goes into a posture from a time on. */
  public void take(Posture posture, double time, double seconds) {
    spells.set(time, new Spell(posture, new Ramp(time, seconds, 0, 1), Ramp.steady(1)));
  }

  /** Holds from a time on the posture that a move has been showing. */
  public void hold(double time, double blend) {
    Spell spell = spells.latest();
    spells.set(
        time,
        new Spell(
            Objects.requireNonNull(spell.posture()).held(),
            spell.share().at(time) > 0.99 ? Ramp.steady(1) : spell.share(),
            new Ramp(time, blend, 0, 1)));
  }

  public void leave(double time, double seconds) {
    Spell spell = spells.latest();
    if (spell.share().to() > 0) {
      spells.set(
          time, new Spell(spell.posture(), spell.share().then(time, seconds, 0), spell.upper()));
    }
  }

  /** Returns the posture that it is in or going into; empty once it is getting up. */
  public Optional<Posture> latest() {
    return Optional.ofNullable(spells.latest().posture())
        .filter(posture -> spells.latest().share().to() > 0);
  }

  /** Returns the posture that it is more than half in at a time. */
  public Optional<Posture> at(double time) {
    Spell spell = spells.at(time);
    return Optional.ofNullable(spell.posture()).filter(posture -> spell.share().at(time) > 0.5);
  }

  /** Returns how far it is into a posture that no move is showing. */
  double share(double time) {
    Spell spell = spells.at(time);
    return spell.posture() == null || spell.posture().played() ? 0 : spell.share().at(time);
  }

  /** Returns the times at which a change starts or ends. */
  Stream<Double> changes() {
    return Stream.concat(
        spells.times().stream(),
        spells.values().stream().map(spell -> spell.share().start() + spell.share().seconds()));
  }

  @Override
  public Pose solve(Pose pose, double time) {
    Spell spell = spells.at(time);
    return spell.posture() == null
        ? pose
        : spell.posture().on(pose, spell.share().at(time), spell.upper().at(time));
  }
}
