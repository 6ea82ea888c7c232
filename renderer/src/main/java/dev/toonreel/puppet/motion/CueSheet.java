package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.physics.Controller.INSTANT;

import dev.toonreel.puppet.move.Take;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The cues of one layer, in order.
 *
 * <p>A cue that nobody asked for by name is provisional: another at the same instant or earlier
 * strikes it out. So no idle comes between two moves, and two walks in a row are one walk.
 */
final class CueSheet {
  private final List<LayerChange> cues = new ArrayList<>();
  private boolean lastIsProvisional;

  /** Adds a move that the script asked for. */
  void add(LayerChange cue) {
    strikeFrom(cue.time());
    cues.add(cue);
    lastIsProvisional = false;
  }

  void addProvisional(LayerChange cue) {
    boolean playsOn = strikeFrom(cue.time()) && !cues.isEmpty() && continues(last(), cue);
    if (!playsOn) {
      cues.add(cue);
    }
    lastIsProvisional = !playsOn;
  }

  /** Tells whether a move still plays at some time, on a layer that ends each by a release. */
  boolean playsAt(double time) {
    return !cues.isEmpty() && !(last() instanceof LayerChange.Release && last().time() <= time);
  }

  List<LayerChange> cues() {
    return List.copyOf(cues);
  }

  private boolean strikeFrom(double time) {
    boolean struck = lastIsProvisional && last().time() >= time - INSTANT;
    if (struck) {
      cues.remove(cues.size() - 1);
    }
    return struck;
  }

  private LayerChange last() {
    return cues.get(cues.size() - 1);
  }

  private static boolean continues(LayerChange earlier, LayerChange later) {
    return earlier.getClass() == later.getClass()
        && endless(earlier).isPresent()
        && endless(earlier).equals(endless(later));
  }

  private static Optional<Take> endless(LayerChange cue) {
    if (cue instanceof LayerChange.Play play) {
      return Optional.of(play.take()).filter(Take::endless);
    }
    if (cue instanceof LayerChange.Idle idle) {
      return Optional.of(idle.take());
    }
    return cue instanceof LayerChange.Step step ? Optional.of(step.take()) : Optional.empty();
  }
}
