package dev.toonreel.story.step;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.media.VideoClip;
import dev.toonreel.picture.bitmap.BitmapFiles;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Picture;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Reads the pictures that graphics show. */
public final class Illustrations {
  private Illustrations() {}

  static boolean isFile(String name) {
    String ending = name.substring(name.lastIndexOf('.') + 1).strip().toLowerCase(Locale.ROOT);
    return name.contains(".")
        && (ending.equals("svg")
            || BitmapFiles.ENDINGS.contains(ending)
            || VideoClip.ENDINGS.contains(ending));
  }

  /** Reads a picture, a video, a prop or a thing. */
  public static Drawing read(Node value, Library library) {
    String name = value.name();
    Drawing drawing =
        VideoClip.ENDINGS.stream()
                .anyMatch(ending -> name.toLowerCase(Locale.ROOT).endsWith("." + ending))
            ? video(
                library.inputs().open(library.file(Kind.PROP, name, value.at()), value.at()), value)
            : library.prop(name, value.at()).drawing();
    if (drawing.bounds().isEmpty()) {
      throw InputException.of("empty-picture", value.at(), Names.quoted(name) + " draws nothing");
    }
    return drawing;
  }

  private static Drawing video(Path file, Node named) {
    try {
      return Picture.drawing(VideoClip.open(file));
    } catch (IOException e) {
      throw InputException.of(
          "bad-video", named.at(), "cannot play " + file + ": " + e.getMessage());
    }
  }
}
