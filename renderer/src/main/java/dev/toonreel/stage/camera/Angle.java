package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import java.util.Collection;
import java.util.List;

/**
 * A shot before it is framed.
 *
 * @param subjects names in the {@link Rushes}, in alphabetical order
 */
record Angle(ShotSize size, List<String> subjects) {
  static Angle of(ShotSize size, Collection<String> subjects) {
    return new Angle(size, subjects.stream().distinct().sorted().toList());
  }
}
