package dev.toonreel.tools.diff;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The lines of a trace, one at a time, so that a film of any length can be compared. */
interface TraceLines {
  /** Returns the next line; null after the last. */
  @Nullable TraceLine next() throws IOException;
}
