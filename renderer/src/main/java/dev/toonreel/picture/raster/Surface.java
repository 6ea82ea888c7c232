package dev.toonreel.picture.raster;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Matte;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Shader;
import dev.toonreel.source.Blocks;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture that one thread is painting. Transforms lead to its pixels. */
public final class Surface implements AutoCloseable {

  /** Pixels by which paint may pass a drawing's bounds, through flattening or resampling. */
  private static final int SPILL = 2;

  private static final ThreadLocal<CoverageFill> FILLS = ThreadLocal.withInitial(CoverageFill::new);

  private final BufferedImage image;
  private final Detail detail;
  private final int[] pixels;
  private final int width;
  private final Rectangle whole;
  private final @Nullable CoverageFill coverage;
  private final FlatBrush flat;
  private final int[] row;
  private Rectangle clip;
  private @Nullable Blocks soiled;

  /** Made when first needed: plain art never starts Java2D's pipelines. */
  private @Nullable Graphics2D graphics;

  public Surface(BufferedImage image) {
    this(image, Detail.FINE);
  }

  public Surface(BufferedImage image, Detail detail) {
    this(image, detail, true);
  }

  /** Without its own fill it paints all with Java2D, which tests compare with. */
  public Surface(BufferedImage image, Detail detail, boolean ownFill) {
    if (image.getType() != BufferedImage.TYPE_INT_RGB
        && image.getType() != BufferedImage.TYPE_INT_ARGB_PRE) {
      throw new IllegalArgumentException("paint needs a TYPE_INT_RGB or TYPE_INT_ARGB_PRE image");
    }
    this.image = image;
    this.detail = detail;
    width = image.getWidth();
    pixels = Pixels.of(image);
    if (pixels.length != width * image.getHeight()) {
      throw new IllegalArgumentException("paint needs a whole image, not a part of one");
    }
    whole = new Rectangle(width, image.getHeight());
    clip = whole;
    flat = new FlatBrush(width);
    row = new int[width];
    coverage = ownFill ? FILLS.get() : null;
  }

  public int[] pixels() {
    return pixels;
  }

  public int width() {
    return width;
  }

  /** Returns the pixels of the picture that a box touches. */
  public Rectangle pixelsOf(Rectangle2D box, AffineTransform transform) {
    Rectangle2D shown = Boxes.around(box, transform);
    return shown.intersects(whole) ? shown.createIntersection(whole).getBounds() : new Rectangle();
  }

  public void clear(Color color) {
    Arrays.fill(pixels, Pixels.premultiplied(color));
  }

  /** Gives some of the pixels one colour. */
  public void clear(Color color, Rectangle area) {
    int value = Pixels.premultiplied(color);
    for (int y = area.y; y < area.y + area.height; y++) {
      Arrays.fill(pixels, y * width + area.x, y * width + area.x + area.width, value);
    }
    soil(area);
  }

  /** Returns the area of all the pixels; callers must not change it. */
  public Rectangle whole() {
    return whole;
  }

  /** Paints a drawing, but only on some of the pixels. */
  public void draw(Placed placed, AffineTransform view, Rectangle within) {
    clip = within;
    draw(placed, view);
    clip = whole;
  }

  public void draw(Placed placed, AffineTransform view) {
    AffineTransform transform = new AffineTransform(view);
    transform.concatenate(placed.transform());
    draw(placed.drawing(), transform);
  }

  public void draw(Drawing drawing, AffineTransform transform) {
    if (!inSight(drawing.bounds(), transform)) {
      return;
    }
    List<Mark> marks = drawing.marks();
    List<Stencils> stencils = Stencils.of(drawing);
    int grade = Stencils.grade(transform) - detail.halvings;
    for (int i = 0; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (inSight(mark.bounds(), transform) && !filled(mark, stencils.get(i), grade, transform)) {
        Rectangle area = pixelsOf(mark.bounds(), transform);
        soil(area);
        if (coverage != null
            && mark instanceof Composite layer
            && layer.effect() instanceof Matte matte) {
          new Sheets(layer, matte, transform, detail).layOn(this, area.intersection(clip));
        } else {
          drawWithJava2d(mark, transform);
        }
      }
    }
  }

  private void drawWithJava2d(Mark mark, AffineTransform transform) {
    Graphics2D g = graphics();
    g.setTransform(new AffineTransform());
    g.setClip(clip);
    g.setTransform(transform);
    mark.paint(g);
  }

  /** Starts a record of where paint goes from now on. */
  public Blocks watch() {
    soiled = new Blocks(width, whole.height);
    return soiled;
  }

  /** Notes an area that was painted; whoever writes to {@link #pixels} must call it. */
  public void soil(Rectangle area) {
    if (soiled != null) {
      soiled.add(
          area.x - SPILL,
          area.y - SPILL,
          area.x + area.width + SPILL,
          area.y + area.height + SPILL);
    }
  }

  private boolean filled(Mark mark, Stencils stencils, int grade, AffineTransform transform) {
    if (coverage == null || !(mark instanceof Fill fill)) {
      return false;
    }
    Brush brush =
        fill.paint() instanceof Color color
            ? flat.dipped(color)
            : fill.paint() instanceof Shader shader
                ? new ShadedBrush(shader, transform, row)
                : null;
    if (brush == null
        || !coverage.fill(
            stencils.get(fill.shape(), grade), transform, brush, pixels, width, clip)) {
      return false;
    }
    if (soiled != null) {
      coverage.addTo(soiled, clip);
    }
    return true;
  }

  private boolean inSight(Rectangle2D box, AffineTransform t) {
    double x =
        t.getScaleX() * box.getCenterX() + t.getShearX() * box.getCenterY() + t.getTranslateX();
    double y =
        t.getShearY() * box.getCenterX() + t.getScaleY() * box.getCenterY() + t.getTranslateY();
    double spanX =
        Math.abs(t.getScaleX()) * box.getWidth() + Math.abs(t.getShearX()) * box.getHeight();
    double spanY =
        Math.abs(t.getShearY()) * box.getWidth() + Math.abs(t.getScaleY()) * box.getHeight();
    return 2 * Math.abs(x - clip.getCenterX()) < spanX + clip.width
        && 2 * Math.abs(y - clip.getCenterY()) < spanY + clip.height;
  }

  private Graphics2D graphics() {
    if (graphics == null) {
      graphics = image.createGraphics();
    }
    return graphics;
  }

  @Override
  public void close() {
    if (graphics != null) {
      graphics.dispose();
    }
  }
}
