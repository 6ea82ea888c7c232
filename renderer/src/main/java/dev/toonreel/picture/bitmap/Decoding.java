package dev.toonreel.picture.bitmap;

import dev.toonreel.picture.drawing.Pixels;
import java.awt.Dimension;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Decodes one still picture with Java's readers. */
final class Decoding {
  private static final byte[] JPEG_END = {(byte) 0xff, (byte) 0xd9};

  /** A WebP with up to so many pixels is read however small its file is. */
  private static final int FLAT_PIXELS = 4096 * 4096;

  private Decoding() {}

  /** A fault whose cause is known, and worded for the user. */
  static final class Fault extends IOException {
    private static final long serialVersionUID = 1;

    final String fix;

    Fault(String message, String fix) {
      super(message);
      this.fix = fix;
    }

    static Fault cutShort() {
      return new Fault("the picture is cut short", "copy it again");
    }
  }

  static Dimension size(byte[] file) throws IOException {
    ImageReader reader = open(file);
    try {
      return new Dimension(reader.getWidth(0), reader.getHeight(0));
    } finally {
      reader.dispose();
    }
  }

  /** Returns one in so many of a patch's pixels, each way. */
  static BufferedImage pixels(Patch patch, int every) throws IOException {
    byte[] file = patch.file().get();
    if (!size(file).equals(patch.box().getSize())) {
      throw new IOException("not of its stated size");
    }
    long area = (long) patch.box().width * patch.box().height;
    if (Filmstrip.text(file, 0, 4).equals("RIFF") && area <= FLAT_PIXELS) {
      // The reader distrusts a WebP that shrank more than 2,048 times, as flat art and near-empty
      // layers do.
      file = Arrays.copyOf(file, (int) Math.max(file.length, area / 500));
    }
    List<String> warnings = new ArrayList<>();
    BufferedImage image = read(file, every, warnings);
    if (warnings.stream().anyMatch(warning -> warning.contains("Truncated"))) {
      // Given its end marker, a JPEG tells whether it lacks pixels too, which it would make grey.
      warnings.clear();
      image =
          read(
              ByteBuffer.allocate(file.length + 2).put(file).put(JPEG_END).array(),
              every,
              warnings);
      if (warnings.stream().anyMatch(warning -> warning.matches("(?s).*(Truncated|Corrupt).*"))) {
        throw Fault.cutShort();
      }
    }
    return withPlainGreys(image);
  }

  private static BufferedImage read(byte[] file, int every, List<String> warnings)
      throws IOException {
    ImageReader reader = open(file);
    try {
      reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
      ImageReadParam sampling = reader.getDefaultReadParam();
      sampling.setSourceSubsampling(every, every, 0, 0);
      return reader.read(0, sampling);
    } finally {
      reader.dispose();
    }
  }

  private static ImageReader open(byte[] file) throws IOException {
    ImageInputStream in = new FileBytes(file);
    Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
    if (!readers.hasNext()) {
      throw new Fault("this kind of picture cannot be read", "save it as PNG or JPEG");
    }
    ImageReader reader = readers.next();
    reader.setInput(in, true, true);
    return reader;
  }

  /** Java takes the greys of a file for linear light, and would show them washed out. */
  private static BufferedImage withPlainGreys(BufferedImage image) {
    if (!(image.getColorModel() instanceof ComponentColorModel model)
        || model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return image;
    }
    BufferedImage plain =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    int[] pixels = Pixels.of(plain);
    int most = (1 << model.getComponentSize(0)) - 1;
    int[] sample = {0, most};
    for (int i = 0; i < pixels.length; i++) {
      image.getRaster().getPixel(i % image.getWidth(), i / image.getWidth(), sample);
      pixels[i] = (sample[1] * 255 / most) << 24 | (sample[0] * 255 / most) * 0x010101;
    }
    return plain;
  }
}
