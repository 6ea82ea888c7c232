package dev.toonreel.picture.filter;

import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operation in its place in a filter.
 *
 * @param inputs the indices of earlier steps, or {@link #SOURCE} or {@link #SILHOUETTE}
 * @param box what its result is cut to; null for all that the filter covers
 * @param linear whether it works in linear light, and not in sRGB
 */
public record FilterStep(
    Operation operation, List<Integer> inputs, @Nullable Rectangle2D box, boolean linear) {
  public static final int SOURCE = -1;
  public static final int SILHOUETTE = -2;
}
