package dev.toonreel.tools.diff;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.SourceText;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A trace in a file or a pipe, which is read once. */
final class SavedTrace implements TraceLines, Closeable {
  private static final String CURE = "save it again with: toonreel trace SCENE > FILE";

  /** 30000/1001 has the largest denominator in use. */
  private static final int MOST_DENOMINATOR = 1001;

  private final String name;
  private final JsonParser parser;
  private final Deque<TraceLine> ahead = new ArrayDeque<>();
  private final TraceLine first;
  private final Optional<FrameRate> rate;
  private @Nullable TraceLine last;

  /** Reads just far enough to know the cast and the frame rate. */
  SavedTrace(String name, InputStream in) throws IOException {
    this.name = name;
    this.parser = new ObjectMapper().createParser(in);
    try {
      for (TraceLine line = read(); line != null; line = ahead.size() < 2 ? read() : null) {
        ahead.add(line);
      }
      if (ahead.isEmpty()) {
        throw fault("the trace is empty");
      }
    } catch (InputException e) {
      parser.close();
      throw e;
    }
    first = ahead.getFirst();
    rate = rateOf(ahead.getLast());
  }

  TraceLine first() {
    return first;
  }

  /** Returns the rate, which a trace of frame 0 alone does not tell. */
  Optional<FrameRate> rate() {
    return rate;
  }

  private static Optional<FrameRate> rateOf(TraceLine line) {
    double perSecond = line.frame() / line.time();
    if (!(perSecond >= 0.001 && perSecond < Limits.FRAMES_A_SECOND + 1)) {
      return Optional.empty();
    }
    return IntStream.rangeClosed(1, MOST_DENOMINATOR)
        .filter(under -> Math.abs(perSecond * under - Math.rint(perSecond * under)) < 1e-7 * under)
        .mapToObj(under -> new FrameRate((int) Math.round(perSecond * under), under))
        .findFirst();
  }

  @Override
  public @Nullable TraceLine next() throws IOException {
    return ahead.isEmpty() ? read() : ahead.remove();
  }

  private @Nullable TraceLine read() throws IOException {
    try {
      if (parser.nextToken() == null) {
        return null;
      }
      JsonNode tree = parser.readValueAsTree();
      TraceLine line =
          Optional.ofNullable(tree)
              .flatMap(TraceLine::of)
              .orElseThrow(() -> fault("this is not a line of a trace"));
      if (last != null && (line.frame() != last.frame() + 1 || line.time() <= last.time())) {
        throw fault("frame " + line.frame() + " does not follow frame " + last.frame());
      }
      last = line;
      return line;
    } catch (JsonProcessingException | CharConversionException e) {
      throw fault("the trace is cut short, or is not JSON, here");
    }
  }

  private InputException fault(String message) {
    return InputException.of(
        "bad-trace",
        SourceText.of(name, "").at(Math.max(1, parser.currentLocation().getLineNr()), 1),
        message,
        CURE);
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
