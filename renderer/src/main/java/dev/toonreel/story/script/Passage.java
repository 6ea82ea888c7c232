package dev.toonreel.story.script;

import java.util.List;

/** One line of a script, with the lines that it wraps onto. */
sealed interface Passage {
  /** A header and its value. */
  record Heading(Header header, Span label, Span value) implements Passage {}

  /** A speaker, what stands in the brackets around the colon, and the words. */
  record Speech(Span name, List<Span> brackets, Span text) implements Passage {}

  /** What stands between square brackets. */
  record Direction(Span words) implements Passage {}
}
