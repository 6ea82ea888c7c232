package dev.toonreel.picture.drawing;

import java.awt.Color;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.ColorModel;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A paint that is a pure function of position, sampled at pixel centres. Java2D's own gradients and
 * textures sample at corners and keep caches that threads would share.
 */
public interface Shader extends Paint {
  /** Gives the premultiplied ARGB colours along a line in the shader's own space. */
  interface Sampler {
    /** Fills the start of a row with the colours from a point on, a step apart. */
    void along(double x, double y, double stepX, double stepY, int[] row, int count);
  }

  /** Returns the transform from the shader's own space to drawing space. */
  AffineTransform space();

  /** Returns the colours as they should be shown at so many pixels a unit of its own space. */
  Sampler sampler(double scale);

  /** Returns true only if no point is the least bit clear. */
  default boolean isOpaque() {
    return false;
  }

  default Shader recolored(UnaryOperator<Color> exchange) {
    return this;
  }

  /** Returns the colours of a picture's pixels, given the transform from drawing space to them. */
  default Rows rows(AffineTransform toDevice) {
    AffineTransform whole = Transforms.product(toDevice, space());
    return new Rows(sampler(Transforms.scale(whole)), Transforms.inverse(whole));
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
    return new ShaderContext(rows(toDevice));
  }

  /**
   * A shader as it lies on a picture.
   *
   * @param back from pixels to the shader's own space
   */
  record Rows(Sampler sampler, AffineTransform back) {
    /** Fills the start of a row with the colours of so many pixels, from one rightwards. */
    public void read(int left, int top, int[] row, int count) {
      double x = left + 0.5;
      double y = top + 0.5;
      sampler.along(
          back.getScaleX() * x + back.getShearX() * y + back.getTranslateX(),
          back.getShearY() * x + back.getScaleY() * y + back.getTranslateY(),
          back.getScaleX(),
          back.getShearY(),
          row,
          count);
    }
  }
}
