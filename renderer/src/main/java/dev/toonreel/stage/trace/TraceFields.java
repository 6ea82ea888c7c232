package dev.toonreel.stage.trace;

/**
 * What a trace holds beyond the motion.
 *
 * @param joints where each joint is
 * @param full the place, the camera, faces, hands, props and texts
 */
public record TraceFields(boolean joints, boolean full) {}
