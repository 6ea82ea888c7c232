package dev.toonreel.stage.camera;

import dev.toonreel.stage.acting.ActorState;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.function.Function;

/** Tells the camera where the props are. */
public interface PropFinder {
  /** Returns the box of each visible prop by its id, given the actors at that time. */
  Map<String, Rectangle2D> boxesAt(double time, Function<String, ActorState> actors);
}
