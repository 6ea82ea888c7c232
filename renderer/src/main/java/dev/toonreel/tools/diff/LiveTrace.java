package dev.toonreel.tools.diff;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.trace.TraceFields;
import dev.toonreel.stage.trace.TraceWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Collections;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A performance, read back from its own trace, so that it always equals a saved one. */
final class LiveTrace implements TraceLines {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int POSES_AT_ONCE = 8192;

  private final Performance performance;
  private final TraceFields fields;
  private Iterator<String> lines = Collections.emptyIterator();
  private int frame;

  LiveTrace(Performance performance, TraceFields fields, double from) {
    this.performance = performance;
    this.fields = fields;
    this.frame = performance.scene().rate().framesIn(from);
  }

  @Override
  public @Nullable TraceLine next() throws IOException {
    if (!lines.hasNext() && frame < performance.frameCount()) {
      int end =
          Math.min(
              performance.frameCount(), frame + POSES_AT_ONCE / (1 + performance.actors().size()));
      StringWriter text = new StringWriter();
      TraceWriter.write(performance, frame, end, fields, text);
      lines = text.toString().lines().iterator();
      frame = end;
    }
    return lines.hasNext() ? TraceLine.of(JSON.readTree(lines.next())).orElseThrow() : null;
  }
}
