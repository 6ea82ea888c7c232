package dev.toonreel.stage.acting;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Size;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Places the sign of an emote by the head: it pops up, floats a little and shrinks away. */
public final class EmoteArt {
  private static final double POP = 0.2;

  private EmoteArt() {}

  public static Optional<Placed> of(ActorState actor, Size stage) {
    double time = actor.time();
    return actor
        .tracks()
        .conduct()
        .emotes()
        .at(time)
        .filter(emote -> time < emote.end() && actor.visible())
        .map(
            emote -> {
              Rectangle2D face = actor.pose().posed().face();
              Rectangle2D art = emote.sign().solidBounds();
              double since = time - emote.start();
              double coming = Math.min(1, since / POP);
              double size = Boxes.clamp(0.5 * face.getHeight(), 70, 120);
              double scale =
                  size
                      / Math.max(art.getWidth(), art.getHeight())
                      * (SmoothStep.at(coming) + 0.25 * Math.sin(Math.PI * coming * coming))
                      * SmoothStep.at((emote.end() - time) / POP);
              // It keeps to the side that was ahead when it came, so that a turn does not throw it
              // across.
              double side = actor.tracks().turnAt(emote.start()) < 0 ? -1 : 1;
              double x =
                  Boxes.clamp(
                      face.getCenterX() + side * (0.42 * face.getWidth() + 0.4 * size),
                      size / 2,
                      stage.stageWidth() - size / 2);
              AffineTransform at =
                  AffineTransform.getTranslateInstance(
                      x, face.getY() + 0.05 * size - 14 * SmoothStep.at(since / 1.2));
              at.rotate(0.1 * Math.sin(5 * since));
              at.scale(Math.max(1e-3, scale), Math.max(1e-3, scale));
              at.translate(-art.getCenterX(), -art.getCenterY());
              return new Placed(emote.sign(), at);
            });
  }
}
