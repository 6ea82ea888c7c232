package dev.toonreel.media;

import dev.toonreel.source.Size;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Hands the pictures of a GIF to ImageIO, one at a time. */
final class GifBlocks {
  private static final int LONGEST_DELAY = 0xffff;

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageOutputStream stream;

  private final int loops;
  private boolean first = true;

  /** Starts a file that plays so many times, or for ever if 0. */
  GifBlocks(OutputStream out, Size size, Palette shared, int loops) throws IOException {
    this.loops = loops;

    stream = new MemoryCacheImageOutputStream(out);
    writer.setOutput(stream);
    IIOMetadata header = writer.getDefaultStreamMetadata(null);
    IIOMetadataNode tree = new IIOMetadataNode(header.getNativeMetadataFormatName());
    add(
        tree,
        "LogicalScreenDescriptor",
        Map.of(
            "logicalScreenWidth",
            size.width(),
            "logicalScreenHeight",
            size.height(),
            "colorResolution",
            8,
            "pixelAspectRatio",
            0));
    addColors(
        add(
            tree,
            "GlobalColorTable",
            Map.of(
                "sizeOfGlobalColorTable",
                256,
                "backgroundColorIndex",
                Palette.CLEAR,
                "sortFlag",
                false)),
        shared);
    header.mergeTree(tree.getNodeName(), tree);
    writer.prepareWriteSequence(header);
  }

  /**
   * Draws over an area.
   *
   * @param delay in hundredths of a second
   * @param wipe whether the area is made clear afterwards
   */
  void picture(Rectangle area, byte[] indexes, Palette palette, int delay, boolean wipe)
      throws IOException {
    int now = delay > LONGEST_DELAY ? Math.min(delay / 2, LONGEST_DELAY) : delay;
    // ImageIO gives the picture a table of its own only if these differ from the shared colours.
    int[] colors = IntStream.rangeClosed(0, Palette.CLEAR).map(palette::color).toArray();
    BufferedImage image =
        new BufferedImage(
            area.width,
            area.height,
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(
                8, colors.length, colors, 0, false, Palette.CLEAR, DataBuffer.TYPE_BYTE));
    image.getRaster().setDataElements(0, 0, area.width, area.height, indexes);
    IIOMetadata facts = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    IIOMetadataNode tree = new IIOMetadataNode(facts.getNativeMetadataFormatName());
    add(
        tree,
        "ImageDescriptor",
        Map.of(
            "imageLeftPosition",
            area.x,
            "imageTopPosition",
            area.y,
            "imageWidth",
            area.width,
            "imageHeight",
            area.height,
            "interlaceFlag",
            false));
    add(
        tree,
        "GraphicControlExtension",
        Map.of(
            "disposalMethod",
            wipe && now == delay ? "restoreToBackgroundColor" : "doNotDispose",
            "delayTime",
            now,
            "userInputFlag",
            false,
            "transparentColorFlag",
            true,
            "transparentColorIndex",
            Palette.CLEAR));

    if (first && loops != 1) {
      // Players take the count for the repeats that follow the first playing.
      int repeats = Math.max(0, loops - 1);
      add(
              add(tree, "ApplicationExtensions", Map.of()),
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
          .setUserObject(new byte[] {1, (byte) repeats, (byte) (repeats >> 8)});
    }
    first = false;
    facts.setFromTree(tree.getNodeName(), tree);
    writer.writeToSequence(new IIOImage(image, null, facts), null);
    // The stream keeps in memory all that is not flushed.
    stream.flush();
    if (now < delay) {
      picture(area, indexes, palette, delay - now, wipe);
    }
  }

  void end() throws IOException {
    writer.endWriteSequence();
    stream.close();
  }

  private static void addColors(IIOMetadataNode table, Palette palette) {
    for (int index = 0; index <= Palette.CLEAR; index++) {
      int color = palette.color(index);
      add(
          table,
          "ColorTableEntry",
          Map.of(
              "index",
              index,
              "red",
              Argb.red(color),
              "green",
              Argb.green(color),
              "blue",
              Argb.blue(color)));
    }
  }

  private static IIOMetadataNode add(
      IIOMetadataNode parent, String name, Map<String, Object> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
    parent.appendChild(node);
    return node;
  }
}
