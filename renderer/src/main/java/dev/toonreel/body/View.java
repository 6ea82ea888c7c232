package dev.toonreel.body;

/** The side from which a body is drawn. Side views face right. */
public enum View {
  FRONT,
  SIDE
}
