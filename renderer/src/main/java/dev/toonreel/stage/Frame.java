package dev.toonreel.stage;

import dev.toonreel.library.Place;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Posed;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * All that one picture shows. It paints in the order of its parts: the place and the solids, the
 * shadows, the props, the figures; then, untouched by the camera, the lettering.
 *
 * @param fade the shot that is fading out, if any
 * @param props those that stand on the stage; a held one goes with its figure
 * @param propShadows the boxes of those that cast a shadow if they rest on something
 * @param figures the visible actors, from back to front
 * @param captions text at the foot of the picture, stacked upwards
 */
public record Frame(
    double time,
    Shot shot,
    @Nullable Fade fade,
    List<Placed> props,
    List<Rectangle2D> propShadows,
    List<Figure> figures,
    List<Speech> speeches,
    List<Card> captions,
    @Nullable Card title) {

  /** A place as the camera sees it. */
  public record Shot(Place place, Viewpoint camera) {}

  /** The same stage in the former shot, laid over the new one with this opacity. */
  public record Fade(Shot from, double opacity) {}

  /**
   * One actor.
   *
   * @param held the prop in its hand or mouth, already placed on the stage
   * @param feet the point between the feet
   * @param shadowY the level of the surface that its shadow falls on; empty for no shadow
   * @param path where its feet have just been, oldest first; empty unless an overlay was asked for
   */
  public record Figure(
      Posed posed,
      Expression expression,
      @Nullable Placed held,
      Point2D feet,
      double height,
      OptionalDouble shadowY,
      List<Point2D> path) {}

  /**
   * A speech bubble, in picture space.
   *
   * @param speaker the speaker's face, which the tail points at; it may be out of the picture
   * @param presence from 0 to 1 while it pops up, and back while it goes
   */
  public record Speech(Bubble bubble, Rectangle2D speaker, double presence) {}

  /** A caption or title; its presence goes from 0 to 1 while it appears, and back. */
  public record Card(TextBlock text, double presence) {}
}
