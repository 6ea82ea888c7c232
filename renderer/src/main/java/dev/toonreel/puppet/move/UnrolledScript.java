package dev.toonreel.puppet.move;

import java.util.List;
import java.util.stream.Stream;

/**
 * All that one script does, in order: what it does once, then one pass of its {@code forever}.
 *
 * @param end the tick at which {@code once} ends and the loop, if any, starts
 * @param period the ticks of one pass; 0 if the script reaches no {@code forever}
 */
record UnrolledScript(List<Event> once, List<Event> loop, long end, long period) {
  boolean loops() {
    return period > 0;
  }

  /** Returns the script's waves; each stands once, at its first run. */
  Stream<Event.Wave> waves() {
    return Stream.concat(once.stream(), loop.stream())
        .filter(Event.Wave.class::isInstance)
        .map(Event.Wave.class::cast);
  }
}
