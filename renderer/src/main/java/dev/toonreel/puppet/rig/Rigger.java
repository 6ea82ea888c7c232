package dev.toonreel.puppet.rig;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Makes a view's skeleton from its parts, and says what looks wrong with them. */
final class Rigger {
  private static final String HEAD = "head";

  /** The share of a picture without parts, from its top, that is taken for its face. */
  private static final double PICTURE_FACE = 0.55;

  private final ViewParts parts;
  private final BodyPack pack;
  private final Diagnostics diagnostics;
  private final Map<String, String> parents = new LinkedHashMap<>();
  private final List<String> neutral;

  Rigger(ViewParts parts, BodyPack pack, Diagnostics diagnostics) {
    this.parts = parts;
    this.pack = pack;
    this.diagnostics = diagnostics;
    this.neutral = pack.faces().shown(Expression.NEUTRAL, parts.features());
  }

  Skeleton skeleton(View view, BodyPack.Sheet sheet, List<String> assumed) {
    link();
    Rectangle2D bounds = box(joint -> true);
    if (bounds.isEmpty()) {
      throw InputException.of(
          "empty-body",
          sheet.at(),
          sheet.file() + " draws nothing",
          "check that its layers are not hidden");
    }
    parents.keySet().forEach(this::checkLimb);
    List<Skeleton.Bone> bones =
        parents.keySet().stream()
            .sorted(Comparator.comparingInt(joint -> ancestors(joint).size()))
            .map(this::bone)
            .toList();
    // A tail or an outstretched arm should not shift a guessed rig off its legs.
    Rectangle2D legs = box(joint -> joint.endsWith(" leg") && !parts.isMarked(joint));
    double middle = legs.isEmpty() ? bounds.getCenterX() : legs.getCenterX();
    Point2D feet = sheet.feet().orElseGet(() -> new Point2D.Double(middle, bounds.getMaxY()));
    Skeleton.Zone face = face(bounds);
    return new Skeleton(
        view,
        bones,
        feet,
        sheet.height().orElse(bounds.getHeight()),
        face,
        new Anchors(view, parts, pack.faces(), face, this::ownBox).all(bones, feet),
        assumed);
  }

  private void link() {
    parts.parts().forEach((joint, part) -> parents.put(joint, part.parent()));
    List<BodyPack.Link> links =
        pack.parents().stream()
            .filter(link -> parents.containsKey(link.joint().name()))
            .filter(
                link ->
                    parents.containsKey(link.parent().name())
                        || link.parent().name().equals(BodyPack.WHOLE_BODY))
            .toList();
    links.forEach(link -> parents.put(link.joint().name(), link.parent().name()));
    for (BodyPack.Link link : links) {
      String joint = link.joint().name();
      if (ancestors(joint).contains(joint)) {
        throw InputException.of(
            "parent-cycle",
            link.parent().at(),
            "the parents go round in a circle: "
                + joint
                + ", "
                + String.join(", ", ancestors(joint)),
            "hang one of them from \"body\"");
      }
    }
  }

  private Set<String> ancestors(String joint) {
    Set<String> found = new LinkedHashSet<>();
    String next = parents.get(joint);
    while (next != null && found.add(next)) {
      next = parents.get(next);
    }
    return found;
  }

  private void checkLimb(String joint) {
    JointNames.above(joint).stream()
        .filter(parents::containsKey)
        .findFirst()
        .filter(upper -> !ancestors(joint).contains(upper))
        .ifPresent(
            upper ->
                diagnostics.warning(
                    "outside-limb",
                    at(joint),
                    "\"%s\" is not inside \"%s\", so it stays behind when that turns"
                        .formatted(joint, upper),
                    "move it into that group, or name its parent in a body pack"));
  }

  private Skeleton.Bone bone(String joint) {
    String parent = parents.getOrDefault(joint, BodyPack.WHOLE_BODY);
    return new Skeleton.Bone(
        joint, parent, parts.pivot(joint).orElseThrow(), parts.isMarked(joint));
  }

  private Skeleton.Zone face(Rectangle2D body) {
    Rectangle2D head = wholeBox(HEAD);
    if (head.equals(body) && !parts.isMarked(HEAD)) {
      return new Skeleton.Zone(
          HEAD,
          new Rectangle2D.Double(
              body.getX(), body.getY(), body.getWidth(), PICTURE_FACE * body.getHeight()));
    }
    return head.isEmpty()
        ? new Skeleton.Zone(
            BodyPack.WHOLE_BODY,
            new Rectangle2D.Double(body.getX(), body.getY(), body.getWidth(), body.getHeight() / 3))
        : new Skeleton.Zone(HEAD, head);
  }

  /**
   * Returns the box of a part without the parts that hang from it, unless it is nothing but them.
   */
  private Rectangle2D ownBox(String joint) {
    Rectangle2D own = box(joint::equals);
    return own.isEmpty() ? wholeBox(joint) : own;
  }

  private Rectangle2D wholeBox(String joint) {
    return box(each -> each.equals(joint) || ancestors(each).contains(joint));
  }

  private Rectangle2D box(Predicate<String> joints) {
    return PaintStep.box(parts.steps(), joints, neutral);
  }

  private Location at(String joint) {
    return Objects.requireNonNull(parts.parts().get(joint)).at().get();
  }
}
