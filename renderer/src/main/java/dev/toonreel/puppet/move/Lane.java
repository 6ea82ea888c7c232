package dev.toonreel.puppet.move;

import java.util.List;
import java.util.stream.Stream;

/**
 * One script's events of one kind, numbered from 0 through every pass of its loop. Any of them is
 * found in logarithmic time, however many hours in.
 */
final class Lane<E extends Event> {
  private final List<E> once;
  private final List<E> loop;
  private final long loopStart;
  private final long period;

  Lane(List<E> once, List<E> loop, UnrolledScript script) {
    this.once = once;
    this.loop = loop;
    this.loopStart = script.end();
    this.period = script.period();
  }

  /** Returns the number of the last event that has started by a tick, or -1. */
  long lastBy(long tick) {
    if (loop.isEmpty() || tick < loopStart) {
      return startedBy(once, tick) - 1L;
    }
    long passes = (tick - loopStart) / period;
    return once.size() + passes * loop.size() + startedBy(loop, tick - passes * period) - 1;
  }

  /** Tells whether there is an event of that number. */
  boolean has(long number) {
    return number >= 0 && (number < once.size() || !loop.isEmpty());
  }

  /** Returns an event as it is in the first pass; {@link #start} gives its true instant. */
  E get(long number) {
    return number < once.size()
        ? once.get((int) number)
        : loop.get((int) ((number - once.size()) % loop.size()));
  }

  long start(long number) {
    long passes = number < once.size() ? 0 : (number - once.size()) / loop.size();
    return get(number).start() + passes * period;
  }

  /** Returns the events up to the end of the first pass. */
  Stream<E> firstPass() {
    return Stream.concat(once.stream(), loop.stream());
  }

  private static int startedBy(List<? extends Event> events, long tick) {
    int low = 0;
    int high = events.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (events.get(middle).start() <= tick) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
