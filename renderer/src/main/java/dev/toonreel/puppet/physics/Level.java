package dev.toonreel.puppet.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Everything that stops a character. Immutable, so any number of characters may share it. */
public record Level(List<Box> solids) {
  public Level {
    solids = List.copyOf(solids);
  }

  /** Makes a level whose ground, if it has one, is endlessly wide and deep. */
  public static Level of(OptionalDouble ground, List<Box> solids) {
    double far = Double.POSITIVE_INFINITY;
    List<Box> all = new ArrayList<>(solids);
    ground.ifPresent(top -> all.add(new Box(-far, -far, far, top)));
    return new Level(all);
  }
}
