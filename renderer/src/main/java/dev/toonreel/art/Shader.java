package dev.toonreel.art;

import java.awt.Color;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A paint that is a pure function of position, sampled at pixel centres. Java2D's own gradients and
 * textures sample at corners and keep caches that threads would share.
 */
interface Shader extends Paint {
  /** Gives the premultiplied ARGB colour at a point of the shader's own space. */
  interface Sampler {
    int at(double x, double y);
  }

  /** Returns the transform from the shader's own space to drawing space. */
  AffineTransform space();

  /** Returns the colours as they should be shown at so many pixels a unit of its own space. */
  Sampler sampler(double scale);

  default Shader recolored(UnaryOperator<Color> exchange) {
    return this;
  }

  @Override
  default int getTransparency() {
    return TRANSLUCENT;
  }

  @Override
  default PaintContext createContext(
      @Nullable ColorModel preferred,
      Rectangle deviceBounds,
      Rectangle2D userBounds,
      AffineTransform toDevice,
      RenderingHints hints) {
    AffineTransform whole = Transforms.product(toDevice, space());
    return new Rows(sampler(Transforms.scale(whole)), Transforms.inverse(whole));
  }

  /** Hands Java2D the pixels that it asks for. */
  final class Rows implements PaintContext {
    private static final ColorModel MODEL =
        new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();

    private final Sampler sampler;
    private final AffineTransform back;
    private WritableRaster raster = MODEL.createCompatibleWritableRaster(1, 1);

    private Rows(Sampler sampler, AffineTransform back) {
      this.sampler = sampler;
      this.back = back;
    }

    @Override
    public Raster getRaster(int left, int top, int width, int height) {
      if (raster.getWidth() < width || raster.getHeight() < height) {
        raster = MODEL.createCompatibleWritableRaster(width, height);
      }
      int[] pixels = ((DataBufferInt) raster.getDataBuffer()).getData();
      for (int row = 0; row < height; row++) {
        double x = back.getShearX() * (top + row + 0.5) + back.getTranslateX();
        double y = back.getScaleY() * (top + row + 0.5) + back.getTranslateY();
        int start = row * raster.getWidth();
        for (int column = 0; column < width; column++) {
          double along = left + column + 0.5;
          pixels[start + column] =
              sampler.at(x + back.getScaleX() * along, y + back.getShearY() * along);
        }
      }
      return raster;
    }

    @Override
    public ColorModel getColorModel() {
      return MODEL;
    }

    @Override
    public void dispose() {}
  }
}
