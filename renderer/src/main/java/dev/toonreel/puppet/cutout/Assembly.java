package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.picture.svg.Margins;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Puts together layers that were cropped on export, and so have lost their places. */
final class Assembly {
  /**
   * Where a piece on the right goes: a point of it meets a point of its parent. Both are in shares
   * of their boxes, across and down.
   */
  private record Fit(double x, double y, double parentX, double parentY) {}

  private static final Map<String, Fit> FITS =
      Map.of(
          "head", new Fit(0.5, 0.92, 0.5, 0.05),
          "arm", new Fit(0.4, 0, 0.96, 0.1),
          "leg", new Fit(0.45, 0.14, 0.73, 0.94),
          "ear", new Fit(0.5, 0.8, 0.8, 0.12),
          "tail", new Fit(0.9, 0.7, 0.1, 0.8),
          "foot", new Fit(0.35, 0.3, 0.5, 0.96));
  private static final Fit HANGING = new Fit(0.5, 0.12, 0.5, 0.92);
  private static final Fit ARM_HELD_OUT = new Fit(0.1, 0.5, 0.95, 0.18);
  private static final Fit OVER = new Fit(0.5, 0.5, 0.5, 0.5);

  /** The places of what lies on a face. */
  private static final Map<String, Fit> FEATURES =
      Map.of(
          "hair|fringe|bang|helmet", new Fit(0.5, 0.1, 0.5, 0),
          "hat|cap|crown|horn", new Fit(0.5, 1, 0.5, 0.28),
          "brow", new Fit(0.5, 0.5, 0.5, 0.36),
          "nose|beak|snout|muzzle", new Fit(0.5, 0.5, 0.5, 0.66),
          "mouth|lip|beard|stache", new Fit(0.5, 0.5, 0.5, 0.79));

  private final Map<String, Group> joints = new HashMap<>();

  private Assembly() {}

  /** Returns upright pieces of a character seen from the front, each moved to its place. */
  static List<Group> of(List<Group> pieces) {
    Assembly assembly = new Assembly();
    List<Group> trimmed = pieces.stream().map(Margins::cut).toList();
    trimmed.forEach(piece -> assembly.joints.putIfAbsent(joint(piece), piece));
    return trimmed.stream().map(assembly::placed).toList();
  }

  private static String joint(Group piece) {
    LayerName name = LayerName.of(piece);
    return Chain.of(name.part()) == Chain.NONE
        ? name.part()
        : (isLeft(name) ? "left " : "right ") + name.part();
  }

  private static boolean isLeft(LayerName name) {
    return name.side().equals("left") || (name.side().isEmpty() && name.end().equals("back"));
  }

  private Group placed(Group piece) {
    LayerName name = LayerName.of(piece);
    List<String> above =
        new ArrayList<>(
            name.part().equals(LayerName.FEATURE) ? List.of("head") : Chain.above(joint(piece)));
    above.add("torso");
    Optional<Group> parent = above.stream().map(joints::get).filter(Objects::nonNull).findFirst();
    if (name.part().equals("torso") || parent.isEmpty()) {
      return piece;
    }
    Rectangle2D own = piece.drawing().solidBounds();
    Rectangle2D on = placed(parent.get()).drawing().solidBounds();
    Fit fit = fit(piece, name, own);
    double way = isLeft(name) ? -1 : 1;
    return piece.moved(
        on.getCenterX()
            + way * (fit.parentX() - 0.5) * on.getWidth()
            - own.getCenterX()
            - way * (fit.x() - 0.5) * own.getWidth(),
        on.getY() + fit.parentY() * on.getHeight() - own.getY() - fit.y() * own.getHeight());
  }

  private static Fit fit(Group piece, LayerName name, Rectangle2D box) {
    if (!name.isJoint()) {
      String words = Labels.key(piece.names().get(0));
      return new TreeMap<>(FEATURES)
          .entrySet().stream()
              .filter(each -> words.matches(".*(" + each.getKey() + ").*"))
              .map(Map.Entry::getValue)
              .findFirst()
              .orElse(OVER);
    }
    if (box.getWidth() > 1.5 * box.getHeight() && Chain.of(name.part()) == Chain.ARM) {
      return name.part().equals("arm") ? ARM_HELD_OUT : new Fit(0.12, 0.5, 0.92, 0.5);
    }
    return FITS.getOrDefault(name.part(), HANGING);
  }
}
