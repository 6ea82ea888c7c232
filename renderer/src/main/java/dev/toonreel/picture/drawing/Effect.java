package dev.toonreel.picture.drawing;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** What happens to a group as a whole: opacity, a clip, a mask, a blend mode or a filter. */
public interface Effect {
  /** Returns the box that content with this box covers afterwards. */
  default Rectangle2D bounds(Rectangle2D content) {
    return content;
  }

  /** Returns the part of a box that stays in view; unlike {@link #bounds}, it never grows. */
  default Rectangle2D visible(Rectangle2D content) {
    return Boxes.shared(content, bounds(content));
  }

  /**
   * Returns the form of this effect for content whose parts move; empty if it should be dropped.
   */
  default Optional<Effect> moving(Rectangle2D page) {
    return Optional.of(this);
  }

  /** Paints a layer that has this effect. */
  void paint(Composite layer, Graphics2D g);

  /** Returns marks that show this effect on content that never moves; a layer only if need be. */
  default List<Mark> on(List<Mark> content) {
    return List.of(Composite.of(content, this));
  }
}
