package dev.toonreel.picture.drawing;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** A clear sheet that lies exactly over some pixels of a picture, on which a layer is painted. */
public final class LayerSheet {
  private final Rectangle area;
  private final AffineTransform toDevice;
  private final BufferedImage image;

  private LayerSheet(Rectangle area, AffineTransform toDevice) {
    this.area = area;
    this.toDevice = toDevice;
    this.image = Bitmap.blank(area.width, area.height);
  }

  /** Returns a sheet over the pixels of {@code g} that a box covers, if it covers any. */
  public static Optional<LayerSheet> over(Graphics2D g, Rectangle2D box) {
    Rectangle area = Boxes.shared(Boxes.around(box, g.getTransform()), visible(g)).getBounds();
    return area.isEmpty() ? Optional.empty() : Optional.of(new LayerSheet(area, g.getTransform()));
  }

  public static boolean hits(Graphics2D g, Rectangle2D box) {
    return Boxes.around(box, g.getTransform()).intersects(visible(g));
  }

  /** Returns the pixels that {@code g} can paint. */
  public static Rectangle visible(Graphics2D g) {
    Graphics2D device = device(g);
    // Graphics2D does not tell the size of its picture, but it tells what would hit it.
    int far = 1 << 16;
    int right = first(far, x -> !device.hitClip(x, 0, far, far));
    int bottom = first(far, y -> !device.hitClip(0, y, far, far));
    int left = first(right, x -> device.hitClip(0, 0, x + 1, far));
    int top = first(bottom, y -> device.hitClip(0, 0, far, y + 1));
    device.dispose();
    return new Rectangle(left, top, right - left, bottom - top);
  }

  private static int first(int end, IntPredicate test) {
    int low = 0;
    int high = end;
    while (low < high) {
      int middle = (low + high) / 2;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Returns a copy of {@code g} that counts in pixels. */
  private static Graphics2D device(Graphics2D g) {
    Graphics2D device = (Graphics2D) g.create();
    device.setTransform(new AffineTransform());
    return device;
  }

  /** Returns another clear sheet over the same pixels. */
  LayerSheet twin() {
    return new LayerSheet(area, toDevice);
  }

  public LayerSheet paint(Consumer<Graphics2D> painter) {
    Graphics2D g = image.createGraphics();
    g.translate(-area.x, -area.y);
    g.transform(toDevice);
    painter.accept(g);
    g.dispose();
    return this;
  }

  /** Returns the premultiplied pixels themselves, which may be changed. */
  int[] pixels() {
    return Pixels.of(image);
  }

  public void layOn(Graphics2D g) {
    Graphics2D device = device(g);
    device.drawImage(image, area.x, area.y, null);
    device.dispose();
  }
}
