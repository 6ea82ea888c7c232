package dev.toonreel.tools.catalog;

import dev.toonreel.RenderOptions;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.render.Renderer;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import dev.toonreel.tools.preview.Act;
import dev.toonreel.tools.preview.Booth;
import dev.toonreel.tools.preview.Flipbook;
import dev.toonreel.tools.preview.LoopLength;
import dev.toonreel.tools.preview.Preview;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The small repeating GIFs of a catalogue. */
final class Showreel {
  static final Size SIZE = new Size(160, 160);

  /** A GIF keeps time in hundredths, and each frame lasts eight of them. */
  private static final FrameRate RATE = new FrameRate(100, 8);

  private static final double LONGEST = 5;

  /** A breath between one playing and the next, which also leaves time to get back. */
  private static final double PAUSE = 0.6;

  /** How long a held pose is shown after the way into it. */
  private static final double HOLD = 2;

  private Showreel() {}

  /** Writes an act, framed so that each of {@code beside} would fit the same picture. */
  static void write(Act act, List<Act> beside, OutputStream out) throws IOException {
    Flipbook book = cut(act);
    Rectangle2D reach = book.reach();
    beside.stream()
        .filter(other -> !other.equals(act))
        .forEach(other -> reach.add(cut(other).reach()));
    Preview preview = new Preview(book, Booth.framing(reach, SIZE, Booth.PAPER), RATE);
    Renderer.render(
        preview.reel(), List.of(), new RenderOptions().withThreads(1).withPipe("gif", out));
  }

  private static Flipbook cut(Act act) {
    Take take = act.take();
    if (!take.endless()) {
      return Flipbook.closed(act, RATE, Math.min(LONGEST, take.duration() + PAUSE));
    }
    double loop = LoopLength.of(act);
    if (act.intro() > 0 || loop > LONGEST) {
      return Flipbook.closed(
          act,
          RATE,
          Math.min(LONGEST, act.intro() + Math.max(HOLD, take.period().orElse(0)) + PAUSE));
    }
    int frames = Math.max(2, RATE.framesIn(loop));
    return Flipbook.loop(act, frames, RATE.timeOf(frames));
  }
}
