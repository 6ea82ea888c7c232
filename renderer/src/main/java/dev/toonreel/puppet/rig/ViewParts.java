package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.puppet.cutout.Bend;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One view's artwork, cut into the parts that its names stand for. */
final class ViewParts {
  /** A joint's element; the first, if several share the name. */
  record Part(String parent, Supplier<Location> at) {}

  private final Map<String, String> jointsByKey = new HashMap<>();
  private final Set<String> switchable;
  private final Map<String, Slide> slides;
  private final Diagnostics diagnostics;
  private final Rectangle2D page;

  private final Map<String, Part> parts = new LinkedHashMap<>();
  private final Map<String, Point2D> pivots = new HashMap<>();
  private final Map<String, Point2D> landmarks = new HashMap<>();
  private final Map<Anchor, Skeleton.Pin> anchors = new EnumMap<>(Anchor.class);
  private final Set<String> guessed = new HashSet<>();
  private final Set<String> names = new LinkedHashSet<>();
  private final Deque<String> open = new ArrayDeque<>(List.of(BodyPack.WHOLE_BODY));
  private final Deque<String> openFeatures = new ArrayDeque<>();
  private final Set<String> features = new HashSet<>();
  private List<PaintStep> steps;
  private boolean pivotSeen;

  ViewParts(Artwork artwork, List<String> joints, Faces faces, Diagnostics diagnostics) {
    joints.forEach(joint -> jointsByKey.put(Labels.key(joint), joint));
    this.switchable = faces.elements().keySet();
    this.slides = faces.slides();
    this.diagnostics = diagnostics;
    this.page = artwork.page();
    this.steps = cut(artwork.root());
  }

  /** Tells whether a label or id is needed even if the file hides its element. */
  static boolean wanted(String name, Set<String> switchable) {
    List<String> keys = Labels.keys(name);
    return keys.get(0).startsWith("pivot") || !Collections.disjoint(keys, switchable);
  }

  List<PaintStep> steps() {
    return steps;
  }

  /** Returns the joints that were found, in the file's order. */
  Map<String, Part> parts() {
    return parts;
  }

  Optional<Point2D> pivot(String joint) {
    return Optional.ofNullable(pivots.get(joint));
  }

  Optional<Skeleton.Pin> mark(Anchor anchor) {
    return Optional.ofNullable(anchors.get(anchor));
  }

  /** Returns the keys of the switchable elements that were found. */
  Set<String> features() {
    return features;
  }

  /** Returns the centre of a switchable element, or of one named {@code mouth} or {@code eyes}. */
  Optional<Point2D> landmark(String key) {
    return Optional.ofNullable(landmarks.get(key));
  }

  /** Returns every label and id, for suggesting the nearest. */
  Set<String> names() {
    return names;
  }

  /** Gives a joint a parent. One that the drawing lacks is added. */
  void hang(String joint, String parent) {
    Part part = parts.containsKey(joint) ? parts.get(joint) : parts.get(parent);
    parts.put(joint, new Part(parent, Objects.requireNonNull(part).at()));
  }

  /** Tells whether a channel moves anything: a limb in one piece follows its lower joint's too. */
  boolean isDriven(String channel) {
    return parts.containsKey(channel)
        || guessed.stream().map(JointNames::below).anyMatch(channel::equals);
  }

  /** Cuts a limb in two. What hung from it hangs from the lower half. */
  void bend(String upper, Bend bend) {
    String lower = JointNames.below(upper);
    parts.replaceAll(
        (joint, part) -> part.parent().equals(upper) ? new Part(lower, part.at()) : part);
    hang(lower, upper);
    guessPivot(lower, bend.pivot());
    steps = PaintStep.bent(steps, upper, lower, bend);
  }

  /** Puts what is held in front of all the artwork. */
  void holdInFront() {
    steps = steps.stream().sorted(Comparator.comparing(PaintStep.Slot.class::isInstance)).toList();
  }

  /** Paints some joints just after another, where they were painted before it. */
  void raise(Predicate<String> joints, String over) {
    int end = steps.size();
    while (end > 0 && !PaintStep.belongs(steps.get(end - 1), over::equals)) {
      end--;
    }
    List<PaintStep> raised = new ArrayList<>(steps);
    raised.subList(0, end).sort(Comparator.comparing(step -> PaintStep.belongs(step, joints)));
    steps = raised;
  }

  /** Paints some joints before all others. */
  void sink(Predicate<String> joints) {
    steps =
        steps.stream()
            .sorted(Comparator.comparing(step -> !PaintStep.belongs(step, joints)))
            .toList();
  }

  /** Sets an anchor, unless a shape marks it. */
  void pin(Anchor anchor, String joint, Point2D point) {
    anchors.putIfAbsent(anchor, new Skeleton.Pin(joint, point));
  }

  /** Sets the pivot of a joint that has no marked one. */
  void guessPivot(String joint, Point2D point) {
    pivots.put(joint, point);
    guessed.add(joint);
  }

  boolean isMarked(String joint) {
    return !guessed.contains(joint);
  }

  /** Shifts the artwork of some joints. Their points go where it lies with a neutral face. */
  void shift(Predicate<String> joints, Shift shift) {
    AffineTransform rest = shift.at(Expression.NEUTRAL);
    steps = PaintStep.shifted(steps, joints, shift);
    pivots.replaceAll((joint, point) -> joints.test(joint) ? rest.transform(point, null) : point);
    landmarks.replaceAll(
        (name, point) -> joints.test("head") ? rest.transform(point, null) : point);
    anchors.replaceAll(
        (anchor, pin) ->
            joints.test(pin.joint())
                ? new Skeleton.Pin(pin.joint(), rest.transform(pin.point(), null))
                : pin);
  }

  private List<PaintStep> cut(Group group) {
    names.addAll(group.names());
    List<String> keys = new ArrayList<>();
    group.names().forEach(name -> keys.addAll(Labels.keys(name)));
    if (first(keys, key -> key.startsWith("pivot")) != null) {
      markPivot(group);
      return List.of();
    }
    for (Anchor anchor : Anchor.values()) {
      if (keys.contains(anchor.key())) {
        group
            .centre()
            .ifPresent(centre -> anchors.put(anchor, new Skeleton.Pin(open.element(), centre)));
        return List.of();
      }
    }
    Slide slide = slides.get(first(keys, slides::containsKey));
    List<PaintStep> steps = feature(group, keys);
    return slide == null ? steps : List.of(new PaintStep.Sliding(slide, steps));
  }

  private List<PaintStep> feature(Group group, List<String> keys) {
    String feature = first(keys, switchable::contains);
    String landmark = first(keys, key -> key.equals("mouth") || key.equals("eyes"));
    if (feature == null && landmark != null) {
      group.centre().ifPresent(centre -> landmarks.putIfAbsent(landmark, centre));
    }
    if (feature == null || openFeatures.contains(feature)) {
      return part(group, keys);
    }
    features.add(feature);
    group.centre().ifPresent(centre -> landmarks.putIfAbsent(feature, centre));
    openFeatures.push(feature);
    List<PaintStep> inside = part(group, keys);
    openFeatures.pop();
    return List.of(new PaintStep.Feature(feature, inside));
  }

  private List<PaintStep> part(Group group, List<String> keys) {
    String joint = jointsByKey.get(first(keys, jointsByKey::containsKey));
    if (joint == null || open.contains(joint)) {
      return content(group);
    }
    if (group.hidden()) {
      return List.of();
    }
    List<PaintStep> steps = new ArrayList<>();
    if (parts.putIfAbsent(joint, new Part(open.element(), group.at())) == null) {
      steps.add(new PaintStep.Slot(joint));
    }
    boolean outerSeen = pivotSeen;
    pivotSeen = false;
    open.push(joint);
    steps.addAll(content(group));
    open.pop();
    pivotSeen = outerSeen;
    return steps;
  }

  private List<PaintStep> content(Group group) {
    String joint = open.element();
    List<PaintStep> steps = new ArrayList<>();
    List<Mark> run = new ArrayList<>(group.marks());
    for (Group child : group.children()) {
      for (PaintStep step : cut(child)) {
        if (step instanceof PaintStep.Art art && art.joint().equals(joint)) {
          run.addAll(art.drawing().marks());
        } else {
          endRun(run, steps);
          steps.add(step);
        }
      }
    }
    if (steps.isEmpty()) {
      for (Effect effect : group.effects()) {
        run = new ArrayList<>(effect.on(run));
      }
      endRun(run, steps);
      return steps;
    }
    endRun(run, steps);
    for (Effect effect : group.effects()) {
      Optional<Effect> moving = effect.moving(page);
      if (moving.isPresent()) {
        steps = List.of(new PaintStep.Through(joint, moving.get(), steps));
      }
    }
    return steps;
  }

  private void endRun(List<Mark> run, List<PaintStep> steps) {
    if (!run.isEmpty()) {
      steps.add(new PaintStep.Art(open.element(), new Drawing(run)));
      run.clear();
    }
  }

  private void markPivot(Group shape) {
    String joint = open.element();
    if (joint.equals(BodyPack.WHOLE_BODY)) {
      if (!shape.hidden()) {
        diagnostics.warning(
            "stray-pivot",
            shape.at().get(),
            "this pivot is inside no part, so it marks nothing",
            "move it into the group of its joint, and check that group's name");
      }
    } else if (pivotSeen && !shape.hidden()) {
      diagnostics.warning(
          "second-pivot",
          shape.at().get(),
          Names.quoted(joint) + " has a pivot already, so this one marks nothing",
          "remove it, or check the name of the group around it");
    } else {
      shape.centre().ifPresent(centre -> pivots.putIfAbsent(joint, centre));
      pivotSeen = true;
    }
  }

  private static @Nullable String first(List<String> keys, Predicate<String> test) {
    for (String key : keys) {
      if (test.test(key)) {
        return key;
      }
    }
    return null;
  }
}
