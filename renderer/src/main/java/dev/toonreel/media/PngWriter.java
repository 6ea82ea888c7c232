package dev.toonreel.media;

import dev.toonreel.Quality;
import dev.toonreel.source.Blocks;
import java.awt.image.BufferedImage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes each frame to a PNG file of its own, all in the parallel step. */
public final class PngWriter implements FrameWriter {
  private final IntFunction<Destination> files;
  private final Quality quality;

  public PngWriter(IntFunction<Destination> files, Quality quality) {
    this.files = files;
    this.quality = quality;
  }

  /** Writes one PNG, and leaves the stream open. Quality changes only its size and the time. */
  public static void write(BufferedImage image, Quality quality, OutputStream out)
      throws IOException {
    int level =
        switch (quality) {
          case DRAFT -> 1;
          case NORMAL -> 4;
          case BEST -> 9;
        };
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam deflate = writer.getDefaultWriteParam();
    deflate.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    deflate.setCompressionQuality(1 - level / 9f);
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, null), deflate);
    }
  }

  @Override
  public int laneBytesAPixel() {
    return 0;
  }

  @Override
  public Lane newLane() {
    return new Lane() {
      @Override
      public void prepare(BufferedImage picture, Blocks changed, int frame) throws IOException {
        Destination destination = files.apply(frame);
        try (OutputStream out =
            new BufferedOutputStream(Files.newOutputStream(destination.file()), 1 << 16)) {
          PngWriter.write(picture, quality, out);
        } catch (IOException e) {
          throw destination.explain(e);
        }
      }

      @Override
      public void write(int frame) {}
    };
  }

  @Override
  public void finish() {}

  @Override
  public void close() {}
}
