package dev.toonreel.story.scene;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.puppet.cutout.Cutout;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.BodyFiles;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Key;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads the long form of {@code body}, which says more about a picture. */
final class PictureReader {
  static final List<Key> KEYS =
      List.of(
          Key.text("picture", "A picture, or a folder of layers."),
          Key.choice(
              "faces",
              "right left front",
              "The way that it looks as it is drawn. Default `right`."),
          Key.number(
                  "mouth",
                  "`[x, y]` where a mouth opens in speech, in the picture's pixels or in shares of it.")
              .listed());

  private PictureReader() {}

  static Body read(Node body, Library library) {
    Fields fields = new Fields(body, Key.names(KEYS), library.inputs().diagnostics());
    Node picture = fields.require("picture", value -> value).orElseThrow(Diagnostics::reported);
    boolean left =
        fields
            .get("faces", value -> value.oneOf("way", Facing.class))
            .equals(Optional.of(Facing.LEFT));
    Cutout cutout =
        fields
            .get("mouth", mouth -> new Cutout(left, point(mouth), mouth.at()))
            .orElse(new Cutout(left, null, Location.CALL));
    Path file =
        library.isPath(Kind.BODY, picture.name())
            ? library.file(Kind.BODY, picture.name(), picture.at())
            : Inputs.resolve(picture.name(), picture.at());
    return BodyFiles.read(file, picture.at(), library.inputs(), cutout);
  }

  private static Point2D point(Node node) {
    if (!(node instanceof Node.Sequence) || node.items().size() != 2) {
      throw InputException.of("wrong-type", node.at(), "expected two numbers", "write [x, y]");
    }
    return new Point2D.Double(node.items().get(0).number(), node.items().get(1).number());
  }
}
