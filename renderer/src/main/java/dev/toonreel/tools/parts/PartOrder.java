package dev.toonreel.tools.parts;

import dev.toonreel.media.PartFile;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts the parts of a film in order, and refuses any that is foreign, repeated or missing. */
final class PartOrder {
  private static final int MOST_LISTED = 20;

  private final String film;
  private final int frames;
  private final Diagnostics faults;
  private final Map<Integer, PartFile> byNumber = new TreeMap<>();

  /** How many parts there are, as the first one says. */
  private int count;

  PartOrder(String film, int frames, Diagnostics faults) {
    this.film = film;
    this.frames = frames;
    this.faults = faults;
  }

  void add(PartFile part) {
    Share share =
        PartTag.parse(part.tag())
            .filter(tag -> tag.film().equals(film))
            .map(PartTag::share)
            .orElse(null);
    if (share == null) {
      faults.error(
          "foreign-part",
          Location.CALL,
          part.file() + " is a part of another film",
          "render and join with the same scene and files, --set, --size, --fps and release of toonreel");
      return;
    }
    count = count == 0 ? share.count() : count;
    int due = share.end(frames) - share.start(frames);
    if (share.count() != count) {
      faults.error(
          "foreign-part",
          Location.CALL,
          part.file()
              + " is part "
              + share
              + ", but "
              + byNumber.values().iterator().next().file()
              + " is one of "
              + count,
          "give every part the same N");
    } else if (byNumber.containsKey(share.number())) {
      faults.error(
          "repeated-part",
          Location.CALL,
          "part "
              + share
              + " is given twice: "
              + byNumber.get(share.number()).file()
              + " and "
              + part.file());
    } else {
      byNumber.put(share.number(), part);
      if (part.frames() != due) {
        faults.error(
            "bad-part",
            Location.CALL,
            part.file() + " holds " + part.frames() + " of its " + due + " frames",
            "copy or render it again");
      }
    }
  }

  /** Returns the parts in order, or throws every fault found. */
  List<PartFile> inOrder() {
    int missing = count - byNumber.size();
    if (missing > 0) {
      String listed =
          IntStream.rangeClosed(1, count)
              .filter(number -> !byNumber.containsKey(number))
              .limit(MOST_LISTED)
              .mapToObj(number -> new Share(number, count).toString())
              .collect(Collectors.joining(", "));
      String more = missing > MOST_LISTED ? " and " + (missing - MOST_LISTED) + " more" : "";
      faults.error(
          "missing-part",
          Location.CALL,
          missing == 1
              ? "part " + listed + " is missing"
              : "parts " + listed + more + " are missing",
          "make each with render --part K/N, and name them all");
    }
    faults.throwIfErrors();
    return List.copyOf(byNumber.values());
  }
}
