package dev.toonreel.puppet.rig;

import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * One joint of a rig.
 *
 * @param name in normal form, such as {@code left arm}
 * @param parent the joint that it hangs from; null for the whole body
 * @param pivot at rest, in a body 540 tall with the feet at 0,0 and y down; do not change it
 */
public record Joint(String name, @Nullable String parent, Point2D pivot) {}
