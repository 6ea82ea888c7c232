package dev.toonreel.stage.frame;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Digestible;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one picture shows. It is a plain value: equal frames give equal pixels.
 *
 * @param fade the shot that is giving way to this one, if any
 * @param graphics painted last and in order, untouched by the camera
 */
public record Frame(Shot shot, @Nullable Fade fade, List<Graphic> graphics) implements Digestible {
  /** A former shot or plain black, which covers this share of the new one. */
  public record Fade(Shot from, double opacity, Cover cover) {
    public Fade {
      opacity = Transforms.rounded(opacity);
    }

    public Fade(Shot from, double opacity) {
      this(from, opacity, Cover.EVEN);
    }
  }

  /** Where a fade lies. */
  public enum Cover {
    /** All over, letting the shot under it through. */
    EVEN,
    /** To the right of an upright edge. */
    WIPE,
    /** Outside a circle. */
    IRIS
  }

  /** Makes a frame of one shot and nothing else. */
  public Frame(Shot shot) {
    this(shot, null, List.of());
  }

  /** Draws the graphics, in order. */
  public List<Placed> onScreen() {
    List<Placed> pieces = new ArrayList<>();
    graphics.forEach(graphic -> pieces.addAll(graphic.pieces()));
    pieces.replaceAll(Placed::rounded);
    return pieces;
  }

  @Override
  public void addTo(Digest digest) {
    digest.addAll(shot, fade, onScreen());
  }
}
