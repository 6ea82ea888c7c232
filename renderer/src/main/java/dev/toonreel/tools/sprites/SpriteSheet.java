package dev.toonreel.tools.sprites;

import dev.toonreel.puppet.rig.Body;
import dev.toonreel.render.Delivery;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.Stills;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.preview.Act;
import dev.toonreel.tools.preview.Audition;
import dev.toonreel.tools.preview.Booth;
import dev.toonreel.tools.preview.Portrait;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The frames of several moves of one body on one transparent picture. */
public final class SpriteSheet {
  /** More than any engine would load; it bounds the work before the cells are measured. */
  private static final int MOST_FRAMES = 100_000;

  private final List<Strip> strips;
  private final Grid grid;
  private final double height;

  private SpriteSheet(List<Strip> strips, Grid grid, double height) {
    this.strips = strips;
    this.grid = grid;
    this.height = height;
  }

  /**
   * Plans a sheet.
   *
   * @param height of the body at rest, in pixels
   * @throws InputException if a move is named twice, or the sheet would be too large
   */
  public static SpriteSheet of(
      Studio studio,
      Inputs inputs,
      Audition audition,
      List<String> moves,
      FrameRate rate,
      double height) {
    List<Act> acts = audition.acts(studio.library(inputs), moves);
    if (!(height >= 1)) {
      throw InputException.of("out-of-range", Location.CALL, "--height must be at least 1 pixel");
    }
    Set<String> names = new HashSet<>();
    for (Act act : acts) {
      if (!names.add(act.name())) {
        throw InputException.of(
            "duplicate-move",
            Location.CALL,
            Names.quoted(act.name()) + " is named twice",
            "each move gives its name to a tag, so name it once");
      }
    }
    List<Strip> strips = acts.stream().map(act -> Strip.of(act, rate)).toList();
    long frames = strips.stream().mapToLong(Strip::frames).sum();
    if (frames > MOST_FRAMES) {
      throw Grid.tooLarge(frames + " frames");
    }
    Rectangle2D reach = new Rectangle2D.Double();
    strips.forEach(strip -> strip.books().forEach(book -> reach.add(book.reach())));
    // The pivot is in the middle of the cell's width, so a sprite that is flipped stays in place.
    reach.add(-reach.getMinX(), 0);
    reach.add(-reach.getMaxX(), 0);
    double scale = height / Body.STANDARD_HEIGHT;
    Rectangle2D pixels =
        new Rectangle2D.Double(
            reach.getX() * scale,
            reach.getY() * scale,
            reach.getWidth() * scale,
            reach.getHeight() * scale);
    return new SpriteSheet(strips, Grid.of(pixels, (int) frames), height);
  }

  /** Returns where the index of a sheet goes: {@code hero.json} for {@code hero.png}. */
  public static Path indexOf(Path png) {
    return png.resolveSibling(Names.stem(png) + ".json");
  }

  /** Writes the picture and its index; both appear, or neither. Neither may replace an input. */
  public void write(Path png, Set<Path> inputs) throws IOException {
    if (!Names.ending(png).equals("png")) {
      throw InputException.of(
          "bad-output",
          Location.CALL,
          "a sprite sheet is a PNG, so " + png + " cannot hold it",
          "end the name in .png");
    }
    Outputs.checkFile(png, inputs);
    Outputs.checkFile(indexOf(png), inputs);
    byte[] index = AsepriteIndex.of(strips, grid, height, String.valueOf(png.getFileName()));
    try (Delivery delivery = new Delivery()) {
      delivery.write(png, Stills.content(paint()));
      delivery.write(indexOf(png), out -> out.write(index));
      delivery.commit();
    }
  }

  private BufferedImage paint() {
    BufferedImage sheet =
        new BufferedImage(
            grid.sheet().width(), grid.sheet().height(), BufferedImage.TYPE_INT_ARGB_PRE);
    Booth booth = Booth.cutOut(grid.cell(), grid.pivot(), height);
    int frame = 0;
    for (Strip strip : strips) {
      for (Portrait pose : strip.poses().toList()) {
        Rectangle cell = grid.cellOf(frame++);
        sheet
            .getRaster()
            .setDataElements(cell.x, cell.y, booth.picture(pose, pose.expression()).getRaster());
      }
    }
    return sheet;
  }
}
