package dev.toonreel.tools.sprites;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.toonreel.puppet.gait.Gait;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.render.Release;
import dev.toonreel.source.Size;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Describes a sheet as Aseprite's "hash" export does. Frames are keyed by their number, which is
 * what Phaser's {@code createFromAseprite} looks them up by.
 */
final class AsepriteIndex {
  private AsepriteIndex() {}

  static byte[] of(List<Strip> strips, Grid grid, double height, String image) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    ObjectNode index = mapper.createObjectNode();
    ObjectNode frames = index.putObject("frames");
    // Aseprite has no such key; PixiJS reads it in place of tags.
    ObjectNode animations = index.putObject("animations");
    ObjectNode meta =
        index
            .putObject("meta")
            .put("app", "toonreel")
            .put("version", Release.version())
            .put("image", image)
            .put("format", "RGBA8888");
    size(meta.putObject("size"), grid.sheet());
    meta.put("scale", "1");
    ArrayNode tags = meta.putArray("frameTags");
    meta.putArray("layers");
    slice(meta.putArray("slices").addObject(), grid);
    ObjectNode own =
        meta.putObject("toonreel")
            .put("body", strips.get(0).act().body().id())
            .put("height", height)
            .put("columns", grid.columns())
            .put("rows", grid.rows());
    ObjectNode moves = own.putObject("moves");
    for (Strip strip : strips) {
      for (Tag tag : strip.tags(frames.size())) {
        tag(tags.addObject(), tag);
        ArrayNode keys = animations.putArray(tag.name());
        IntStream.rangeClosed(tag.from(), tag.to())
            .forEach(frame -> keys.add(Integer.toString(frame)));
      }
      strip.durations().forEachOrdered(millis -> frame(frames, grid, millis));
      move(moves.putObject(strip.act().name()), strip, height);
    }
    return (mapper.writerWithDefaultPrettyPrinter().writeValueAsString(index) + "\n")
        .getBytes(StandardCharsets.UTF_8);
  }

  private static void frame(ObjectNode frames, Grid grid, int millis) {
    Size cell = grid.cell();
    Rectangle place = grid.cellOf(frames.size());
    ObjectNode frame = frames.putObject(Integer.toString(frames.size()));
    size(frame.putObject("frame").put("x", place.x).put("y", place.y), cell);
    frame.put("rotated", false).put("trimmed", false);
    size(frame.putObject("spriteSourceSize").put("x", 0).put("y", 0), cell);
    size(frame.putObject("sourceSize"), cell);
    frame.put("duration", millis);
    // Phaser and PixiJS skip slices, but take a frame's anchor for the sprite's origin.
    frame
        .putObject("anchor")
        .put("x", grid.pivot().getX() / cell.width())
        .put("y", grid.pivot().getY() / cell.height());
  }

  private static void tag(ObjectNode node, Tag tag) {
    node.put("name", tag.name())
        .put("from", tag.from())
        .put("to", tag.to())
        .put("direction", "forward")
        .put("color", "#000000ff");
    if (!tag.loops()) {
      // Aseprite writes the count as text, and none for a tag that repeats for ever.
      node.put("repeat", "1");
    }
  }

  private static void slice(ObjectNode slice, Grid grid) {
    ObjectNode key =
        slice
            .put("name", "pivot")
            .put("color", "#0000ffff")
            .putArray("keys")
            .addObject()
            .put("frame", 0);
    size(key.putObject("bounds").put("x", 0).put("y", 0), grid.cell());
    key.putObject("pivot").put("x", grid.pivot().x).put("y", grid.pivot().y);
  }

  private static void move(ObjectNode node, Strip strip, double height) {
    node.put("id", strip.act().move().id())
        .put("loop", strip.act().take().endless())
        .put("seconds", rounded(strip.main().seconds()));
    Gait gait = strip.act().gait();
    if (gait != null) {
      double scale = height / Body.STANDARD_HEIGHT;
      // Retuning to a loop may have changed the pace of a cycle that has no period.
      double strides = Math.max(1, Math.rint(strip.main().seconds() / gait.period()));
      node.put("stride", rounded(scale * gait.stride()))
          .put("speed", rounded(scale * gait.stride() * strides / strip.main().seconds()));
    }
  }

  private static double rounded(double value) {
    return Math.rint(value * 1e4) / 1e4;
  }

  private static void size(ObjectNode node, Size size) {
    node.put("w", size.width()).put("h", size.height());
  }
}
