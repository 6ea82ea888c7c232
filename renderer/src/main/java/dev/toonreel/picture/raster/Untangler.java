package dev.toonreel.picture.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keeps only those stretches of a polygon's edges that part its inside from its outside.
 *
 * <p>Summing signed areas is the quickest way to fill, but is wrong wherever an outline overlaps
 * itself, as every expanded stroke does. The border found here winds once around the inside, so it
 * can be summed under any transform.
 *
 * <p>A line sweeps down fine rows, and stops only where edges start, end or cross. At each stop,
 * level edges join the loose ends. So the border is closed even where rounding misjudges an order,
 * and such a slip costs a sliver one row high.
 */
final class Untangler {
  /** Rows in a pixel. */
  private static final int ROWS = 256;

  /** Bounds the time that one shape can take, in visits to an edge. */
  private static final long MOST_WORK = 1 << 25;

  private static final class Edge {
    int top;
    int bottom;
    double topX;
    double bottomX;
    double slope;
    int winding;

    /** Where it crosses the middle of the present row. */
    double x;

    /** 1 while the inside is on its right, -1 while on its left, else 0; and since which row. */
    int side;

    int since;

    float xAt(int row) {
      return (float) (row == bottom ? bottomX : topX + (row - top) * slope);
    }
  }

  private final int insideMask;
  private final Edge[] waiting;
  private final Edge[] active;
  private int activeCount;

  /** The present row's loose ends: the bits of x, then 1 if the border arrives there. */
  private final long[] ends;

  private int endCount;
  private float[] border = new float[256];
  private int length;

  private Untangler(Polygon polygon) {
    insideMask = polygon.evenOdd ? 1 : -1;
    Edge[] edges = new Edge[polygon.count];
    long[] order = new long[polygon.count];
    int count = 0;
    for (int i = 0; i < polygon.count; i++) {
      Edge edge = edge(polygon.edges, 4 * i);
      if (edge.top < edge.bottom) {
        edges[i] = edge;
        order[count++] = (long) edge.top << Integer.SIZE | i;
      }
    }
    Arrays.sort(order, 0, count);
    waiting = new Edge[count];
    for (int i = 0; i < count; i++) {
      waiting[i] = edges[(int) order[i]];
    }
    active = new Edge[count];
    ends = new long[2 * count];
  }

  /**
   * Returns the border's edges, four numbers each and in no order; null if that takes too long. The
   * polygon must lie right of and below the origin.
   */
  static float @Nullable [] border(Polygon polygon) {
    return new Untangler(polygon).sweep();
  }

  private static Edge edge(double[] points, int at) {
    Edge edge = new Edge();
    boolean down = points[at + 1] < points[at + 3];
    int upper = down ? at : at + 2;
    int lower = down ? at + 2 : at;
    edge.winding = down ? 1 : -1;
    edge.topX = points[upper];
    edge.bottomX = points[lower];
    edge.top = (int) (points[upper + 1] * ROWS + 0.5);
    edge.bottom = (int) (points[lower + 1] * ROWS + 0.5);
    edge.slope = (edge.bottomX - edge.topX) / (edge.bottom - edge.top);
    return edge;
  }

  private float @Nullable [] sweep() {
    long work = 0;
    int next = 0;
    for (int row = 0; next < waiting.length || activeCount > 0; ) {
      retire(row);
      while (next < waiting.length && waiting[next].top <= row) {
        active[activeCount++] = waiting[next++];
      }
      work += activeCount + sort(row);
      if (work > MOST_WORK) {
        return null;
      }
      int stop = classify(row);
      joinEnds(row);
      row = next < waiting.length ? Math.min(stop, waiting[next].top) : stop;
    }
    return Arrays.copyOf(border, length);
  }

  private void retire(int row) {
    int kept = 0;
    for (int i = 0; i < activeCount; i++) {
      Edge edge = active[i];
      if (edge.bottom > row) {
        active[kept++] = edge;
      } else {
        turn(edge, 0, row);
      }
    }
    activeCount = kept;
  }

  /** Puts the edges in order from left to right, and returns how many moves that took. */
  private long sort(int row) {
    long moves = 0;
    for (int i = 0; i < activeCount && moves <= MOST_WORK; i++) {
      Edge edge = active[i];
      edge.x = edge.topX + (row + 0.5 - edge.top) * edge.slope;
      int j = i;
      for (; j > 0 && active[j - 1].x > edge.x; j--) {
        active[j] = active[j - 1];
      }
      active[j] = edge;
      moves += i - j;
    }
    return moves;
  }

  /** Finds each edge's side, and returns the next row at which one ends or passes another. */
  private int classify(int row) {
    int stop = Integer.MAX_VALUE;
    int winding = 0;
    for (int i = 0; i < activeCount; i++) {
      Edge edge = active[i];
      int before = (winding & insideMask) == 0 ? 0 : 1;
      winding += edge.winding;
      int side = ((winding & insideMask) == 0 ? 0 : 1) - before;
      if (side != edge.side) {
        turn(edge, side, row);
      }
      stop = Math.min(stop, edge.bottom);
      double closing = i == 0 ? 0 : active[i - 1].slope - edge.slope;
      // Edges that lie on one another differ in slope by rounding alone.
      if (closing > 1e-12) {
        stop = (int) Math.min(stop, row + 1 + (edge.x - active[i - 1].x) / closing);
      }
    }
    return stop;
  }

  /** Ends an edge's stretch of border, if it has one, and starts another, if it has a side. */
  private void turn(Edge edge, int side, int row) {
    float x = edge.xAt(row);
    if (edge.side > 0) {
      add(edge.xAt(edge.since), edge.since, x, row);
    } else if (edge.side < 0) {
      add(x, row, edge.xAt(edge.since), edge.since);
    }
    // The bits of positive floats sort as the floats do.
    long at = (long) Float.floatToRawIntBits(x) << 1;
    for (int flow = edge.side - side; flow != 0; flow -= Integer.signum(flow)) {
      ends[endCount++] = at | (flow > 0 ? 1 : 0);
    }
    edge.side = side;
    edge.since = row;
  }

  private void joinEnds(int row) {
    boolean joined = endCount == 2 && (ends[0] ^ ends[1]) == 1;
    if (!joined) {
      Arrays.sort(ends, 0, endCount);
      int flow = 0;
      float from = 0;
      for (int i = 0; i < endCount; i++) {
        float x = Float.intBitsToFloat((int) (ends[i] >> 1));
        for (int n = x > from ? Math.abs(flow) : 0; n > 0; n--) {
          add(flow > 0 ? from : x, row, flow > 0 ? x : from, row);
        }
        flow += (ends[i] & 1) == 1 ? 1 : -1;
        from = x;
      }
    }
    endCount = 0;
  }

  private void add(float fromX, int fromRow, float toX, int toRow) {
    if (length == border.length) {
      border = Arrays.copyOf(border, 2 * length);
    }
    border[length++] = fromX;
    border[length++] = (float) fromRow / ROWS;
    border[length++] = toX;
    border[length++] = (float) toRow / ROWS;
  }
}
