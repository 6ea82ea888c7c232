package dev.toonreel.tools.sprites;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.source.FrameRate;
import dev.toonreel.tools.preview.Act;
import dev.toonreel.tools.preview.Flipbook;
import dev.toonreel.tools.preview.LoopLength;
import dev.toonreel.tools.preview.Portrait;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The frames of one move, which lie side by side on the sheet.
 *
 * @param intro what leads into the loop of an endless move, if anything does
 * @param main the whole of a finite move, or one loop of an endless one
 */
record Strip(@Nullable Flipbook intro, Flipbook main) {
  static Strip of(Act act, FrameRate rate) {
    if (!act.take().endless()) {
      double seconds = rate.timeOf(Math.max(1, rate.framesIn(act.take().duration())));
      return new Strip(null, Flipbook.straight(act, rate, seconds));
    }
    // The frames are fitted to the period, and not the other way, so that the pace stays exact.
    double period = LoopLength.of(act);
    int frames = (int) Math.max(1, Math.round(period * rate.perSecond()));
    Flipbook loop = Flipbook.loop(act, frames, period);
    return new Strip(
        Flipbook.intro(act, rate, period).orElse(null),
        loop.holdsStill() ? Flipbook.loop(act, 1, period) : loop);
  }

  Act act() {
    return main.act();
  }

  List<Flipbook> books() {
    return intro == null ? List.of(main) : List.of(intro, main);
  }

  int frames() {
    return books().stream().mapToInt(Flipbook::frames).sum();
  }

  Stream<Portrait> poses() {
    return books().stream().flatMap(book -> IntStream.range(0, book.frames()).mapToObj(book::pose));
  }

  /** Returns each frame's whole milliseconds. Starts are rounded, so the error never adds up. */
  IntStream durations() {
    return books().stream()
        .flatMapToInt(
            book -> {
              double each = 1000 * book.seconds() / book.frames();
              return IntStream.range(0, book.frames())
                  .map(
                      frame ->
                          (int)
                              Math.max(
                                  1, Math.round(each * (frame + 1)) - Math.round(each * frame)));
            });
  }

  /** Returns the tags of the move, its intro and its phases, for a strip that starts at a frame. */
  List<Tag> tags(int first) {
    int start = first + (intro == null ? 0 : intro.frames());
    List<Tag> tags = new ArrayList<>();
    tags.add(new Tag(act().name(), start, first + frames() - 1, act().take().endless()));
    if (intro != null) {
      tags.add(new Tag(act().name() + "/intro", first, start - 1, false));
    }
    List<String> phases = poses().map(pose -> pose.phase().orElse("")).toList();
    int from = 0;
    for (int frame = 1; frame <= phases.size(); frame++) {
      if (frame == phases.size() || !phases.get(frame).equals(phases.get(from))) {
        addPhase(phases.get(from), first + from, first + frame - 1, tags);
        from = frame;
      }
    }
    addBriefPhases(phases, first, tags);
    return tags;
  }

  /** A phase that falls between two frames still gets its tag, on the frame that is then shown. */
  private void addBriefPhases(List<String> shown, int first, List<Tag> tags) {
    Take take = act().take();
    for (Take.Phase phase : take.phases()) {
      if (!shown.contains(phase.name())) {
        boolean early = intro != null && phase.start() < intro.seconds();
        Flipbook book = early ? Objects.requireNonNull(intro) : main;
        double since = early || !take.endless() ? phase.start() : phase.start() - take.intro();
        int frame = Math.min(book.frames() - 1, (int) (since / book.seconds() * book.frames()));
        int onSheet = first + frame + (early ? 0 : frames() - main.frames());
        addPhase(phase.name(), onSheet, onSheet, tags);
      }
    }
  }

  /** Engines key animations by name, so a phase that comes again is numbered. */
  private void addPhase(String phase, int from, int to, List<Tag> tags) {
    if (phase.isEmpty()) {
      return;
    }
    Set<String> taken = tags.stream().map(Tag::name).collect(Collectors.toSet());
    String plain = act().name() + "/" + phase;
    String name = plain;
    for (int count = 2; taken.contains(name); count++) {
      name = plain + "/" + count;
    }
    tags.add(new Tag(name, from, to, false));
  }
}
