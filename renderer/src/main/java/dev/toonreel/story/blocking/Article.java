package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Location;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** A prop of the film, and where it is in the present scene. */
final class Article {
  final String id;
  final String image;
  final Location at;
  final Rectangle2D size;
  double height;
  boolean inScene;
  boolean visible;
  double x;

  /** Whether it stands on the ground, where people keep clear of it. */
  boolean grounded;

  /** Whether it has been shown in the air. */
  boolean hasHung;

  @Nullable Player holder;

  /** What it stands on, if not the ground. */
  @Nullable Spot surface;

  Article(String id, String image, Location at, Rectangle2D size) {
    this.id = id;
    this.image = image;
    this.at = at;
    this.size = size;
    this.height = size.getHeight();
  }

  double room() {
    return size.getWidth() * height / size.getHeight() / 2;
  }
}
