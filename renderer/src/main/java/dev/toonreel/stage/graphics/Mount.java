package dev.toonreel.stage.graphics;

import java.awt.geom.Rectangle2D;

/**
 * Where a slide is.
 *
 * @param box on the stage if it is on a screen, else in the picture
 * @param room what it is laid out in, of which it may not need all
 */
record Mount(Rectangle2D box, Rectangle2D room, SlideArt.Backing backing) {
  /**
   * A screen is laid out as if it were this much larger, as it is once the director has framed it.
   */
  static final double FRAMED = 1.2;

  boolean onScreen() {
    return backing == SlideArt.Backing.SCREEN;
  }

  Rectangle2D plate() {
    return onScreen() ? room : box;
  }

  SlideArt art(HouseStyle house, ShownSlide slide) {
    return onScreen()
        ? new SlideArt(
            house,
            slide,
            FRAMED * box.getWidth(),
            FRAMED * box.getHeight(),
            FRAMED * (room.getHeight() - box.getHeight()),
            backing)
        : new SlideArt(house, slide, room.getWidth(), room.getHeight(), backing);
  }
}
