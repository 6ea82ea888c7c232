package dev.toonreel.render;

import dev.toonreel.source.DiskCache;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Moving pictures that can be played any number of times. */
public interface Footage {
  Size size();

  FrameRate rate();

  /** Returns whether cels paint on {@code TYPE_INT_ARGB_PRE} rather than {@code TYPE_INT_RGB}. */
  boolean transparent();

  /**
   * Returns the same pictures for a draft, with coarser curves and at another size of this shape,
   * if it can paint them so.
   */
  default Optional<Footage> rough(Size other) {
    return Optional.empty();
  }

  /** Starts a new pass, for one thread. Frame numbers only go up, and may skip. */
  IntFunction<Cel> play();

  /** Returns the frames between two others with which a new shot starts, in order. */
  default List<Integer> cuts(int firstFrame, int endFrame) {
    return List.of();
  }

  /** Returns where its shots are kept once encoded. */
  default DiskCache cache() {
    return DiskCache.NONE;
  }
}
