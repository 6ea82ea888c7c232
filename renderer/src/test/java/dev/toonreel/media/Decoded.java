package dev.toonreel.media;

import dev.toonreel.source.Names;
import dev.toonreel.source.Size;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;

/**
 * A video or GIF as a player would show it, wholly in memory: keep clips small. GIFs are read by
 * ImageIO and videos by FFmpeg's decoders, so none of the writers' code is involved.
 *
 * @param frames straight ARGB
 * @param times when each frame starts, in seconds
 * @param seconds the length that the file states
 * @param left the sound at 48 kHz; empty if there is no sound track
 * @param facts codec, pixels, matrix, primaries, transfer, range and, if there is any, sound
 */
public record Decoded(
    List<BufferedImage> frames,
    List<Double> times,
    double seconds,
    List<Float> left,
    List<Float> right,
    Map<String, String> facts) {

  /** Decodes an MP4, WebM, MOV or GIF. */
  public static Decoded of(Path file) throws IOException {
    return Names.ending(file).equals("gif") ? gif(file) : VideoDecoder.decode(file);
  }

  /** Returns the largest difference between two ARGB pixels in any channel. */
  public static int gap(int a, int b) {
    return IntStream.of(0, 8, 16, 24)
        .map(shift -> Math.abs((a >> shift & 0xff) - (b >> shift & 0xff)))
        .max()
        .orElseThrow();
  }

  /** Returns a pixel as straight ARGB. */
  public int pixel(int frame, int x, int y) {
    return frames.get(frame).getRGB(x, y);
  }

  public Size size() {
    return new Size(frames.get(0).getWidth(), frames.get(0).getHeight());
  }

  private static Decoded gif(Path file) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
      reader.setInput(in);
      BufferedImage screen =
          new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_ARGB);
      List<BufferedImage> frames = new ArrayList<>();
      List<Double> times = new ArrayList<>();
      int hundredths = 0;
      for (int i = 0; i < reader.getNumImages(true); i++) {
        IIOMetadataNode tree =
            (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
        int x = Integer.parseInt(attribute(tree, "ImageDescriptor", "imageLeftPosition"));
        int y = Integer.parseInt(attribute(tree, "ImageDescriptor", "imageTopPosition"));
        BufferedImage patch = reader.read(i);
        Graphics2D g = screen.createGraphics();
        g.drawImage(patch, x, y, null);
        frames.add(new BufferedImage(screen.getColorModel(), screen.copyData(null), false, null));
        times.add(hundredths / 100.0);
        hundredths += Integer.parseInt(attribute(tree, "GraphicControlExtension", "delayTime"));
        if (attribute(tree, "GraphicControlExtension", "disposalMethod").startsWith("restoreToB")) {
          g.setComposite(AlphaComposite.Clear);
          g.fillRect(x, y, patch.getWidth(), patch.getHeight());
        }
        g.dispose();
      }
      return new Decoded(
          frames, times, hundredths / 100.0, List.of(), List.of(), Map.of("codec", "gif"));
    } finally {
      reader.dispose();
    }
  }

  private static String attribute(IIOMetadataNode tree, String element, String name) {
    return ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(name);
  }
}
