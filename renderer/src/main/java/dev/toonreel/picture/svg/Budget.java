package dev.toonreel.picture.svg;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import java.util.function.Supplier;

/** What one SVG may still use up, with all that it repeats or embeds. */
final class Budget {
  private long elements;
  private long segments;
  private long pixels;
  private long styleWork;
  private int depth;

  void element(Element at) {
    elements(1, at);
  }

  void elements(int count, Element at) {
    elements += count;
    check(elements, Limits.SVG_ELEMENTS, at, "200,000 elements, once repeats are counted");
  }

  /** Returns the elements counted so far. */
  int elements() {
    return (int) elements;
  }

  void segments(double count, Element at) {
    segments += (long) Math.min(count, Integer.MAX_VALUE);
    check(segments, Limits.SVG_SEGMENTS, at, "2,000,000 path segments, with strokes and repeats");
  }

  void pixels(long count, Element at) {
    pixels += count;
    check(pixels, Limits.SVG_PIXELS, at, "40,000,000 pixels of bitmaps in one SVG");
  }

  void styleWork(long steps, Element at) {
    styleWork += steps;
    check(styleWork, Limits.SVG_STYLE_STEPS, at, "5,000,000 steps of matching style rules");
  }

  /** Runs a step that follows a reference, or goes into an element. */
  <T> T nested(Element at, Supplier<T> step) {
    element(at);
    check(++depth, 3 * Limits.NESTING, at, "nesting 192 deep, once references are followed");
    T result = step.get();
    depth--;
    return result;
  }

  private static void check(long used, long limit, Element at, String name) {
    if (used > limit) {
      throw InputException.of("limit", at.at(), "this SVG is past the limit of " + name);
    }
  }
}
