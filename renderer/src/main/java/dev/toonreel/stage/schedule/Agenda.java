package dev.toonreel.stage.schedule;

import dev.toonreel.time.Track;
import java.util.Comparator;
import java.util.PriorityQueue;

/** What is to happen, in order of time, and at one instant in the order of the script. */
public final class Agenda {
  /** Goes before every step of the same instant. */
  public static final int FIRST = -1;

  /** Goes after every step of the same instant. */
  public static final int LAST = Integer.MAX_VALUE;

  /** Times are compared in nanoseconds, so that 0.1 + 0.2 is the same instant as 0.3. */
  private record Item(long instant, int order, long serial, double time, Runnable event) {}

  private final PriorityQueue<Item> items =
      new PriorityQueue<>(
          Comparator.comparingLong(Item::instant)
              .thenComparingInt(Item::order)
              .thenComparingLong(Item::serial));
  private long serial;
  private double now;

  public double now() {
    return now;
  }

  public void at(double time, int order, Runnable event) {
    items.add(new Item(Math.round(time * 1e9), order, serial++, time, event));
  }

  /** Runs the next event, unless there is none up to and including a time. */
  public boolean runNext(double latest) {
    Item next = items.peek();
    if (next == null || next.time() > latest + Track.INSTANT) {
      return false;
    }
    items.remove();
    now = Math.max(now, next.time());
    next.event().run();
    return true;
  }
}
