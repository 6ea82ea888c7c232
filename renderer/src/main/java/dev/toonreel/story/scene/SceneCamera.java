package dev.toonreel.story.scene;

import dev.toonreel.source.Fields;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/**
 * Who works the camera.
 *
 * @param director empty if only the scene's steps do
 * @param social whether a phone's buttons and captions will cover the picture's edges
 */
public record SceneCamera(Optional<String> director, boolean social) {
  /** Returns the part of the picture that text and faces keep to, in shares of it. */
  public Rectangle2D safeArea() {
    return social
        ? new Rectangle2D.Double(0, 0.14, 0.88, 0.61)
        : new Rectangle2D.Double(0, 0, 1, 1);
  }

  static SceneCamera read(Fields scene) {
    return new SceneCamera(word(scene, "director"), word(scene, "safe_area").isPresent());
  }

  private static Optional<String> word(Fields scene, String key) {
    return scene
        .get(key, value -> value.isNone() ? "none" : value.oneOf(key, SceneKeys.words(key)))
        .filter(word -> !word.equals("none"));
  }
}
