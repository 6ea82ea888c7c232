package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.source.Names;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Gives every layer of a drawing to a joint, by naming it as a rig's reader expects. */
final class Regrouping {
  /** A layer that lies this much on a part is worn by it. */
  private static final double WORN = 0.5;

  private static final double WHOLE_PAGE = 0.98;

  /** A body may lie under a face and two folded wings, but not under more. */
  private static final int FEWEST_COVERED = 5;

  /** Names that an editor makes up, which would tell a person nothing. */
  private static final Pattern GENERATED =
      Pattern.compile(
          "(?i)(g|path|rect|rectangle|circle|ellipse|line|polygon|vector|use)[ _\\d-]*");

  private final NamedLayers named;
  private final Rectangle2D page;
  private final List<String> notes;
  private final Map<String, Silhouette> parts = new LinkedHashMap<>();
  private final Group root;

  Regrouping(Group drawn, Rectangle2D page, NamedLayers named, List<String> notes) {
    this.named = named;
    this.page = page;
    this.notes = notes;
    Map<String, List<Mark>> marks = new LinkedHashMap<>();
    drawn
        .all()
        .forEach(
            group ->
                named
                    .joint(group)
                    .ifPresent(
                        joint ->
                            marks
                                .computeIfAbsent(joint, each -> new ArrayList<>())
                                .addAll(withoutParts(group).drawing().marks())));
    marks.forEach((joint, its) -> parts.put(joint, new Silhouette(new Drawing(its))));
    root = parts.isEmpty() ? drawn : renamed(drawn, "");
  }

  Group root() {
    return root;
  }

  boolean foundParts() {
    return !parts.isEmpty();
  }

  private Group withoutParts(Group group) {
    return group.withChildren(
        group.children().stream()
            .filter(child -> named.joint(child).isEmpty())
            .map(this::withoutParts)
            .toList());
  }

  private boolean holdsParts(Group group) {
    return group.all().anyMatch(each -> named.joint(each).isPresent());
  }

  private Group renamed(Group group, String outer) {
    Optional<String> joint = named.joint(group);
    String around = joint.orElse(outer);
    List<Group> children = new ArrayList<>();
    for (Group child : group.children()) {
      if (holdsParts(child)) {
        children.add(renamed(child, around));
      } else if (around.isEmpty() && (isBackdrop(child) || coversAll(child))) {
        notes.add(title(child) + " is left out");
      } else {
        children.add(
            owner(child, around).map(owner -> given(child, owner, "goes with")).orElse(child));
      }
    }
    Group rebuilt = group.withChildren(children);
    return joint
        .map(own -> given(rebuilt, own, "is"))
        .orElseGet(() -> LayerName.of(group).isJoint() ? rebuilt.unnamed() : rebuilt);
  }

  private Group given(Group layer, String joint, String how) {
    if (layer.names().stream()
        .limit(1)
        .filter(name -> !GENERATED.matcher(name).matches())
        .anyMatch(name -> !Labels.keys(name).contains(Labels.key(joint)))) {
      notes.add(title(layer) + " " + how + " the " + joint);
    }
    return layer.named(joint);
  }

  private static String title(Group layer) {
    return layer.names().isEmpty()
        ? "a shape that fills the page"
        : Names.quoted(Labels.unescaped(layer.names().get(0)));
  }

  private boolean isBackdrop(Group layer) {
    Rectangle2D box = layer.drawing().bounds();
    return LayerName.of(layer).part().equals(LayerName.BACKDROP)
        || layer.names().stream()
            .anyMatch(name -> Labels.key(name).matches("(drop|cast)?shadow\\d*"))
        || (box.getWidth() >= WHOLE_PAGE * page.getWidth()
            && box.getHeight() >= WHOLE_PAGE * page.getHeight());
  }

  /** Tells whether it lies over or under the head and most other parts, as a merged copy does. */
  private boolean coversAll(Group layer) {
    Silhouette whole = new Silhouette(layer.drawing());
    Predicate<Silhouette> covered =
        part ->
            part.points().stream().filter(whole::contains).count() > 0.85 * part.points().size();
    return parts.containsKey("head")
        && covered.test(parts.get("head"))
        && parts.values().stream().filter(covered).count()
            >= Math.max(FEWEST_COVERED, 0.7 * parts.size());
  }

  /**
   * Returns the joint that a layer with no joint of its own moves with, if not the one around it.
   */
  private Optional<String> owner(Group layer, String around) {
    if (LayerName.of(layer).part().equals(LayerName.FEATURE)
        && List.of("", "torso").contains(around)) {
      return Optional.of(parts.containsKey("head") ? "head" : "torso")
          .filter(owner -> !owner.equals(around));
    }
    if (around.isEmpty() && LayerName.isWing(layer)) {
      return Optional.of("torso");
    }
    List<Point2D> points = around.isEmpty() ? new Silhouette(layer.drawing()).points() : List.of();
    if (points.isEmpty()) {
      return Optional.empty();
    }
    ToDoubleFunction<Silhouette> share =
        part -> points.stream().filter(part::contains).count() / (double) points.size();
    // Of several parts under it, it is on the one that is painted last.
    Optional<String> worn =
        parts.keySet().stream()
            .filter(joint -> share.applyAsDouble(parts.get(joint)) >= WORN)
            .reduce((under, over) -> over);
    if (worn.isEmpty() && !parts.containsKey("torso")) {
      return Optional.of("torso");
    }
    // What touches only legs and is not worn by one, such as a shadow, stays with the whole body.
    return worn.or(
        () ->
            parts.entrySet().stream()
                .filter(
                    part ->
                        Chain.of(part.getKey()) != Chain.LEG
                            && share.applyAsDouble(part.getValue()) > 0)
                .max(Comparator.comparingDouble(part -> share.applyAsDouble(part.getValue())))
                .map(Map.Entry::getKey));
  }
}
