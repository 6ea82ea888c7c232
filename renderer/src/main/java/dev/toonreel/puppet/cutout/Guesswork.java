package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.picture.svg.Margins;
import dev.toonreel.picture.svg.Paper;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** All that is assumed of a drawing that was not rigged by the rules. */
public final class Guesswork {
  /** An arm that is drawn farther than this from hanging is lowered, to the second angle. */
  private static final double RAISED = Math.toRadians(26);

  private static final double AT_REST = Math.toRadians(14);

  /** An arm that lies this much on the body, as a folded wing does, is at rest. */
  private static final double FOLDED = 0.7;

  private final List<String> notes = new ArrayList<>();
  private final Rectangle2D page;
  private final boolean facesLeft;
  private final boolean onePicture;
  private final boolean fours;
  private Group root;
  private boolean exported;
  private boolean foldedBack;

  /**
   * Finds a drawing's parts.
   *
   * @param own the names that a pack gives other meanings, as keys
   */
  public Guesswork(Artwork drawn, Collection<String> own, Cutout cutout) {
    page = drawn.page();
    Group trimmed = Margins.cut(drawn.root());
    NamedLayers named = new NamedLayers(trimmed, own, cutout.facesLeft(), notes);
    Regrouping regrouped = new Regrouping(trimmed, page, named, notes);
    facesLeft = named.facesLeft();
    fours = named.isOnFours();
    onePicture = !regrouped.foundParts();
    root = regrouped.root();
    cutout.mouthOn(page).ifPresent(point -> root = DrawnMouth.at(root, point));
  }

  /** Finds the parts of a lone file, which may have several mouths or be a figure on white. */
  public static Guesswork ofExport(Artwork drawn, Cutout cutout) {
    List<String> notes = new ArrayList<>();
    Artwork art =
        drawn.withRoot(Pairs.parted(FaceLayers.sorted(Margins.cut(drawn.root()), notes), notes));
    if (art.root().all().allMatch(layer -> LayerName.of(layer).part().isEmpty())) {
      Optional<Artwork> figure = Paper.removed(drawn);
      figure.ifPresent(found -> notes.add("the white around it is left out"));
      art = figure.orElse(art);
    }
    Guesswork guesswork = new Guesswork(art, List.of(), cutout);
    guesswork.notes.addAll(0, notes);
    guesswork.exported = true;
    return guesswork;
  }

  /** Tells whether any layer's name stands for an arm or a leg. */
  public static boolean namesLimbs(Artwork drawn) {
    return new NamedLayers(drawn.root(), List.of(), false, new ArrayList<>()).hasLimbs();
  }

  /** Lets a lone drawing speak, and lean if it has no parts. A pack says such things itself. */
  public Guesswork enlivened() {
    boolean speaks =
        root.all()
            .flatMap(group -> group.names().stream())
            .anyMatch(name -> Labels.keys(name).contains("mouthopen"));
    if (!speaks) {
      Optional<Group> spoken =
          DrawnMouth.added(root)
              .or(() -> exported ? DrawnMouth.overPainted(root, onePicture) : Optional.empty());
      if (spoken.isPresent()) {
        notes.add("it has no \"mouth open\", so one is drawn where its mouth is");
        root = spoken.get();
      }
    }
    if (onePicture) {
      notes.add("no layer names a part, so it is one picture that leans and squashes");
      if (exported && !facesLeft) {
        notes.add("it faces right, unless its body says \"faces: left\"");
      }
      root = root.around(root.around(root).named("head")).named("torso");
    }
    return this;
  }

  /** Returns the drawing with each part under its joint's name. */
  public Artwork artwork() {
    return new Artwork(page, root);
  }

  public boolean facesLeft() {
    return facesLeft;
  }

  public boolean isOnFours() {
    return fours;
  }

  /** Returns a new elbow or knee for a limb in one piece, if it can take one. */
  public Optional<Bend> bend(String joint, Drawing limb, Point2D root, double share) {
    Optional<Bend> bend =
        (joint.endsWith(" arm") ? Bend.asDrawn(limb, root) : Optional.<Bend>empty())
            .or(() -> Bend.of(limb, root, share));
    bend.ifPresent(
        found -> notes.add("the " + joint + " is one piece, so it is bent in the middle"));
    return bend;
  }

  /** Returns the turn that brings a forearm into line with its arm, if it is drawn bent. */
  public Optional<AffineTransform> straightening(
      String joint, Drawing forearm, Point2D shoulder, Point2D elbow) {
    Point2D middle = Silhouette.mean(new Silhouette(forearm).points());
    double bent =
        Math.IEEEremainder(
            Math.atan2(middle.getY() - elbow.getY(), middle.getX() - elbow.getX())
                - Math.atan2(elbow.getY() - shoulder.getY(), elbow.getX() - shoulder.getX()),
            2 * Math.PI);
    if (forearm.bounds().isEmpty() || Math.abs(bent) < RAISED) {
      return Optional.empty();
    }
    notes.add("the " + joint + " is drawn bent, so it is straightened");
    return Optional.of(AffineTransform.getRotateInstance(-bent, elbow.getX(), elbow.getY()));
  }

  /** Tells whether the near arm was found lying back along the body, as a bird's wing does. */
  public boolean isFoldedBack() {
    return foldedBack;
  }

  public boolean isOnePicture() {
    return onePicture;
  }

  /** Returns what was assumed, as phrases for a person. */
  public List<String> notes() {
    return notes.stream().distinct().toList();
  }

  /** Returns the nearest of some joints that a standard one hangs from; none for the whole body. */
  public static Optional<String> parent(String joint, Collection<String> joints) {
    return Chain.above(joint).stream().filter(joints::contains).findFirst();
  }

  /** Returns where a part meets its parent. */
  public static Point2D pivot(String joint, Drawing part, Drawing parent) {
    return Hinges.between(joint, new Silhouette(part), new Silhouette(parent));
  }

  /** Returns the end of a limb's last part, where a hand would be. */
  public static Point2D tip(Drawing part, Point2D pivot) {
    return Hinges.tip(new Silhouette(part), pivot);
  }

  /**
   * Returns the turn that lets an arm hang, if it is drawn raised or in a T-pose. It stops short of
   * a wide body.
   */
  public Optional<AffineTransform> lowering(
      String joint, Drawing arm, Point2D shoulder, Drawing torso) {
    Silhouette shape = new Silhouette(arm);
    Point2D middle = Silhouette.mean(shape.points());
    double raised = Math.atan2(middle.getX() - shoulder.getX(), middle.getY() - shoulder.getY());
    if (arm.bounds().isEmpty() || Math.abs(raised) < RAISED) {
      return Optional.empty();
    }
    Silhouette body = new Silhouette(torso);
    Point2D hand = Hinges.tip(shape, shoulder);
    List<Point2D> points = shape.points();
    ToDoubleFunction<AffineTransform> covered =
        by ->
            points.stream().filter(point -> body.contains(by.transform(point, null))).count()
                / (double) points.size();
    double drawn = covered.applyAsDouble(new AffineTransform());
    if (drawn > FOLDED) {
      foldedBack |= joint.equals("right arm") && (facesLeft ? -raised : raised) < -2 * RAISED;
      return Optional.empty();
    }
    Optional<AffineTransform> turn =
        DoubleStream.iterate(AT_REST, rest -> rest < Math.abs(raised), rest -> rest + AT_REST / 2)
            .mapToObj(
                rest ->
                    AffineTransform.getRotateInstance(
                        raised - Math.copySign(rest, raised), shoulder.getX(), shoulder.getY()))
            .filter(
                each ->
                    !body.contains(each.transform(hand, null))
                        && covered.applyAsDouble(each) < drawn + 0.25)
            .findFirst();
    turn.ifPresent(
        found -> notes.add("the " + joint + " is drawn raised, so it is lowered to rest"));
    return turn;
  }
}
