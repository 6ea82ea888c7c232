package dev.toonreel.puppet.rig;

/** The side from which a body is drawn. Side views face right. */
public enum View {
  FRONT,
  SIDE
}
