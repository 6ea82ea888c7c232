package dev.toonreel.tools.preview;

import dev.toonreel.library.Library;
import dev.toonreel.library.Place;
import dev.toonreel.render.Reel;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.tools.Rendering;
import dev.toonreel.tools.Studio;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What a preview is asked to show.
 *
 * @param seconds null for the move's own length
 * @param place null for plain paper
 */
public record Screening(
    String move,
    Audition audition,
    Size size,
    FrameRate rate,
    @Nullable Double seconds,
    boolean loop,
    @Nullable String place) {
  /** Reads the move, the body and the place, or throws with all their faults. */
  public Rendering load(Studio studio, Inputs inputs) {
    Reel reel = inputs.diagnostics().orFail(() -> reel(studio.library(inputs)));
    return new Rendering(reel, inputs);
  }

  private Reel reel(Library library) {
    Act act = audition.acts(library, List.of(move)).get(0);
    Place behind = place == null ? Booth.PAPER : library.place(place, Location.CALL, size);
    OptionalDouble length = seconds == null ? OptionalDouble.empty() : OptionalDouble.of(seconds);
    Flipbook book = Preview.cut(act, rate, length, loop, library.inputs().diagnostics());
    return new Preview(book, Booth.framing(book.reach(), size, behind), rate).reel();
  }
}
