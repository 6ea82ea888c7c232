package dev.toonreel.stage.frame;

import dev.toonreel.picture.drawing.Placed;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Something fixed to the screen, in a picture as large as the stage. It is immutable. */
public interface Graphic {
  /** What it is, as a trace names it. */
  enum Kind {
    BUBBLE,
    SUBTITLE,
    WORDS,
    CAPTION,
    TITLE,
    LABEL,
    BANNER,
    SLIDE,
    LOGO
  }

  Kind kind();

  String text();

  /** Returns the room that it takes once it has fully come. */
  Rectangle2D box();

  /** Draws it. Painting threads call this, so that the one which makes the frames is spared. */
  List<Placed> pieces();
}
