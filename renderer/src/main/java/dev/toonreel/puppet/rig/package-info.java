/**
 * Rigged bodies: their joints, views, faces and colour slots, and how channels move their parts.
 */
@NullMarked
package dev.toonreel.puppet.rig;

import org.jspecify.annotations.NullMarked;
