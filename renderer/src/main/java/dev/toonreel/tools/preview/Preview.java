package dev.toonreel.tools.preview;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.render.Cel;
import dev.toonreel.render.Footage;
import dev.toonreel.render.Reel;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.Size;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;

/** A move alone, as a clip. */
public record Preview(Flipbook book, Booth booth, FrameRate rate) implements Footage {
  private static final double FIRST_BLINK = 1.2;
  private static final double BLINK_EVERY = 3.6;
  private static final double BLINK_SECONDS = 0.12;

  /** No blink comes this near the end, where a loop would cut it short. */
  private static final double OPEN_EYED = 0.4;

  /** A change of pace by more than this factor alters how a move reads. */
  private static final double NOTICEABLE = 1.2;

  /**
   * Cuts an act into frames.
   *
   * @param seconds empty for the move's own length, or 4 s if it has none
   * @param loop whether the last frame must lead into the first; it lasts whole frames then
   */
  static Flipbook cut(
      Act act, FrameRate rate, OptionalDouble seconds, boolean loop, Diagnostics diagnostics) {
    Take take = act.take();
    boolean timed = !take.endless() && take.duration() > 0;
    double length = seconds.orElse(timed ? take.duration() : Flipbook.USUAL_SECONDS);
    if (length <= 0) {
      throw InputException.of("out-of-range", Location.CALL, "a preview must last longer than 0 s");
    }
    if (!loop) {
      return Flipbook.straight(act, rate, length);
    }
    if (!take.endless()) {
      return timed && seconds.isEmpty()
          ? Flipbook.thereAndBack(act, rate)
          : Flipbook.closed(act, rate, length);
    }
    int frames = Math.max(1, rate.framesIn(length));
    take.period().ifPresent(period -> warnOfPace(act, period, rate.timeOf(frames), diagnostics));
    return Flipbook.loop(act, frames, rate.timeOf(frames));
  }

  private static void warnOfPace(Act act, double period, double seconds, Diagnostics diagnostics) {
    double pace = Math.max(1, Math.rint(seconds / period)) * period / seconds;
    if (Math.max(pace, 1 / pace) > NOTICEABLE) {
      String own = Numbers.text(period);
      diagnostics.warning(
          "retimed",
          Location.CALL,
          act.name()
              + " repeats every "
              + own
              + " s, so a loop of "
              + Numbers.text(seconds)
              + " s changes its pace",
          "--for " + own + " keeps it");
    }
  }

  public Reel reel() {
    return new Reel(this, 0, book.frames(), book.seconds(), null, List.of());
  }

  @Override
  public Size size() {
    return booth.size();
  }

  @Override
  public boolean transparent() {
    return booth.transparent();
  }

  @Override
  public IntFunction<Cel> play() {
    return frame -> {
      Portrait pose = book.pose(frame);
      return booth.cel(
          pose, blinksAt(rate.timeOf(frame)) ? pose.expression().blinking() : pose.expression());
    };
  }

  private boolean blinksAt(double time) {
    // Bodies side by side on a page should not blink as one.
    double first = FIRST_BLINK + Math.floorMod(book.act().body().id().hashCode(), 11) / 10.0;
    double since = (time - first) % BLINK_EVERY;
    return since >= 0 && since < BLINK_SECONDS && time - since < book.seconds() - OPEN_EYED;
  }
}
