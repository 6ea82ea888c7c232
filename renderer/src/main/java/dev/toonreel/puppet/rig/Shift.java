package dev.toonreel.puppet.rig;

import java.awt.geom.AffineTransform;

/** How some artwork lies within its part, which may depend on the expression. */
interface Shift {
  AffineTransform at(Expression expression);
}
