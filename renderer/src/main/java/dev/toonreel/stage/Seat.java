package dev.toonreel.stage;

import dev.toonreel.puppet.move.Footing;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.stage.acting.Posture;
import dev.toonreel.stage.acting.Postures;
import dev.toonreel.stage.schedule.Agenda;
import java.util.Optional;

/** Whether one actor sits, lies or stands, during the rehearsal. */
final class Seat {
  private final Postures postures;
  private final Agenda agenda;

  /**
   * Whether its posture was taken over from a move, so that travel does not wait for it to get up.
   */
  private boolean casuallySeated;

  private double sitsUntil;

  Seat(Postures postures, Agenda agenda) {
    this.postures = postures;
    this.agenda = agenda;
  }

  Optional<Posture> posture() {
    return postures.latest();
  }

  boolean isSeated() {
    return posture().isPresent();
  }

  /** Tells whether a seat or a bed, or lying down, keeps it from turning. */
  boolean isSeatedOnSomething() {
    return posture()
        .filter(
            posture ->
                posture.top() != null || (posture.kind() == Footing.LYING && !posture.played()))
        .isPresent();
  }

  /** Starts to get up, and returns the seconds until it can walk. */
  double rise() {
    double seconds =
        posture()
            .filter(posture -> !posture.played() && !casuallySeated)
            .map(posture -> posture.kind() == Footing.LYING ? 1.0 : 0.65)
            .orElse(0.0);
    postures.leave(agenda.now(), seconds > 0 ? seconds : 0.25);
    return seconds;
  }

  /** A move may sit down, get up, or leave a seated actor as it is and play on the upper body. */
  void follow(Take take, double blend, double until) {
    boolean played = posture().filter(Posture::played).isPresent();
    Footing footing = take.footing();
    if (footing == Footing.STANDING) {
      postures.leave(agenda.now(), 0.55);
    } else if (footing == Footing.ANY && played) {
      postures.hold(agenda.now(), blend);
      casuallySeated = true;
    } else if (footing != Footing.ANY && (played || !isSeated())) {
      Posture posture = new Posture(footing, Posture.GROUND, null, null, take, Posture.Cause.MOVE);
      postures.take(posture, agenda.now(), played ? 0 : 0.7);
      sitsUntil = until;
      if (Double.isFinite(until)) {
        agenda.at(
            until,
            Agenda.LAST,
            () -> {
              if (sitsUntil == until) {
                leavePlayedPosture();
              }
            });
      }
    }
  }

  private void leavePlayedPosture() {
    if (posture().filter(Posture::played).isPresent()) {
      postures.leave(agenda.now(), Take.DEFAULT_BLEND);
    }
  }

  void take(Posture posture, double seconds) {
    casuallySeated = false;
    postures.take(posture, agenda.now(), seconds);
  }

  /** Gets up, if it was a move that sat down. */
  void endMove() {
    if (casuallySeated || posture().filter(Posture::played).isPresent()) {
      postures.leave(agenda.now(), Take.DEFAULT_BLEND);
    }
  }
}
