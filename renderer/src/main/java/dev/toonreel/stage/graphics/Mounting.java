package dev.toonreel.stage.graphics;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses between a screen and the panels, from the stage as the wide shot shows it. */
record Mounting(HouseStyle house, Panels panels) {
  /** The least size of type on a screen, once the director has framed it. */
  private static final double LEGIBLE = 33;

  /** The least that is worth keeping a panel low for. */
  private static final double COMFORTABLE = 42;

  /** The width that a framed screen leaves to a logo. */
  private static final double BESIDE_SCREEN = 100;

  /** Returns the panel for a slide that so many are on the stage with. */
  Mount panel(ShownSlide slide, List<Rectangle2D> faces, long company) {
    return panel(
        slide,
        company <= 1
            ? panels.usual(slide.right())
            : panels.leavesRoomFor(company) ? beside(slide, faces) : above(slide, faces));
  }

  /** Returns the place's screen, if the slide suits it. */
  Optional<Mount> screen(ShownSlide slide, List<Rectangle2D> faces) {
    return slide
        .screen()
        .filter(screen -> !meetsLogo(slide))
        .map(screen -> overHeads(screen.box(), faces))
        .filter(screen -> suits(screen, slide));
  }

  /** A panel over the heads takes no more from them than it needs. */
  Mount panel(ShownSlide slide, Rectangle2D room) {
    return panels.isOverhead(room)
        ? new Mount(
            new SlideArt(house, slide, room.getWidth(), room.getHeight(), SlideArt.Backing.SNUG)
                .within(room),
            room,
            SlideArt.Backing.SNUG)
        : new Mount(room, room, SlideArt.Backing.PANEL);
  }

  /** The words keep to the part of a screen that no face comes in front of. */
  private static Mount overHeads(Rectangle2D screen, List<Rectangle2D> faces) {
    double foot =
        faces.stream()
            .filter(screen::intersects)
            .mapToDouble(face -> face.getMinY() - HouseStyle.GAP)
            .min()
            .orElse(screen.getMaxY());
    return new Mount(
        new Rectangle2D.Double(
            screen.getX(), screen.getY(), screen.getWidth(), foot - screen.getY()),
        screen,
        SlideArt.Backing.SCREEN);
  }

  /**
   * A framed screen reaches up into its corner, where a wordmark would have to give way for the
   * whole slide.
   */
  private boolean meetsLogo(ShownSlide slide) {
    Rectangle2D room = house.room();
    return house
        .logo()
        .filter(
            logo ->
                logo.getWidth() > BESIDE_SCREEN
                    && logo.getCenterY() < room.getCenterY()
                    && (logo.getCenterX() > room.getCenterX()) == slide.right())
        .isPresent();
  }

  /** A picture that shares a screen would be too small. */
  private boolean suits(Mount screen, ShownSlide slide) {
    boolean shared =
        slide.content().hasImage()
            && !(slide.points().isEmpty()
                && slide.content().chart().isEmpty()
                && slide.content().title().isBlank());
    return !shared
        && screen.box().getHeight()
            >= (slide.content().hasImage() || !slide.content().chart().isEmpty() ? 0.85 : 0.5)
                * screen.room().getHeight()
        && screen.art(house, slide).isLegible(LEGIBLE);
  }

  /** A director can always put faces under a panel, but beside one only if they stand so. */
  private Rectangle2D beside(ShownSlide slide, List<Rectangle2D> faces) {
    return Stream.of(panels.usual(slide.right()), panels.usual(!slide.right()))
        .filter(box -> faces.stream().noneMatch(box::intersects))
        .findFirst()
        .orElseGet(() -> above(slide, faces));
  }

  /**
   * A panel that clears the heads in the wide shot leaves the director free, so it is taken if its
   * type is large enough.
   */
  private Rectangle2D above(ShownSlide slide, List<Rectangle2D> faces) {
    Rectangle2D low = panels.over(faces);
    return low.getHeight() >= Panels.LOWEST
            && !slide.content().hasImage()
            && new SlideArt(house, slide, low.getWidth(), low.getHeight(), SlideArt.Backing.SNUG)
                .isLegible(COMFORTABLE)
        ? low
        : panels.top();
  }
}
