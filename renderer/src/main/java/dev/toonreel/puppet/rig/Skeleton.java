package dev.toonreel.puppet.rig;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The joints and landmarks of one view, in the SVG's own units.
 *
 * @param bones each after its parent
 * @param face the head, else the body's top third
 * @param assumed what was guessed of the drawing, for a person
 */
record Skeleton(
    View view,
    List<Bone> bones,
    Point2D feet,
    double height,
    Zone face,
    Map<Anchor, Pin> anchors,
    List<String> assumed) {
  /**
   * One joint.
   *
   * @param marked whether a pivot shape gave the position
   */
  record Bone(String name, String parent, Point2D pivot, boolean marked) {}

  /** A point that moves with a joint. */
  record Pin(String joint, Point2D point) {}

  Pin pin(Anchor anchor) {
    return Objects.requireNonNull(anchors.get(anchor));
  }

  /** A box that moves with a joint. */
  record Zone(String joint, Rectangle2D box) {}

  /** Returns the transform from the SVG's units to a body 540 tall with its feet at 0,0. */
  AffineTransform standard() {
    double scale = Body.STANDARD_HEIGHT / height;
    return new AffineTransform(scale, 0, 0, scale, -scale * feet.getX(), -scale * feet.getY());
  }
}
