package dev.toonreel.puppet.pose;

import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A held pose that suits any body: turns of the spine and the loose parts, and places for the
 * hands.
 *
 * @param turns what it adds to each channel
 */
public record Gesture(
    Map<String, Double> turns, @Nullable HandPlace left, @Nullable HandPlace right)
    implements Solver {
  public static final Gesture REST = new Gesture(Map.of(), null, null);

  /** A lean seen from the front is a tilt, and this much of it is enough. */
  private static final double FROM_THE_FRONT = 0.3;

  private static final double IN_ONE_PIECE = 0.5;
  private static final double ON_FOURS = 0.45;

  /** These look the same from every side. */
  private static final Set<String> UNTURNED =
      Set.of("dy", "sx", "sy", "tail", "left ear", "right ear");

  /** Reads the hands from {@code left} and {@code right}; any other key is a channel. */
  public static Gesture read(List<Node.Entry> entries) {
    Map<String, Double> turns = new HashMap<>();
    Map<String, HandPlace> hands = new HashMap<>();
    for (Node.Entry entry : entries) {
      String name = Names.normal(entry.name());
      if (name.equals("left") || name.equals("right")) {
        hands.put(name, HandPlace.read(entry.value()));
      } else {
        turns.put(name, figure(entry.value()));
      }
    }
    return new Gesture(Map.copyOf(turns), hands.get("left"), hands.get("right"));
  }

  static double figure(Node node) {
    double number = node.number();
    if (Math.abs(number) > Limits.MOVE_VALUE) {
      throw InputException.of(
          "out-of-range", node.at(), "a value must stay within the limit of 1,000,000");
    }
    return number;
  }

  static List<Node> items(Node list, int count, String form) {
    if (list.items().size() != count) {
      throw InputException.of(
          "wrong-type", list.at(), "expected " + count + " values", "write " + form);
    }
    return list.items();
  }

  /** Tells whether it places either hand. */
  public boolean hasHands() {
    return left != null || right != null;
  }

  /** Returns it with each hand that it places put elsewhere, or left free by a null. */
  public Gesture withHands(
      Function<HandPlace, @Nullable HandPlace> onLeft,
      Function<HandPlace, @Nullable HandPlace> onRight) {
    return new Gesture(
        turns,
        left == null ? null : onLeft.apply(left),
        right == null ? null : onRight.apply(right));
  }

  /** Returns it with the hands exchanged. */
  public Gesture swapped() {
    return new Gesture(turns, right, left);
  }

  /** Returns it with another's hands where it places none. */
  public Gesture over(Gesture under) {
    return new Gesture(
        turns, left == null ? under.left : left, right == null ? under.right : right);
  }

  /** Returns it for one whose hips must stay on a seat. */
  public Gesture seated() {
    Map<String, Double> above = new HashMap<>(turns);
    above.keySet().removeAll(Channels.WHOLE_BODY);
    return new Gesture(above, left, right);
  }

  @Override
  public Pose solve(Pose pose, double time) {
    Pose turned = turned(pose, 1);
    turned = left == null ? turned : left.on(turned, Anchor.OTHER_GRIP);
    return right == null ? turned : right.on(turned, Anchor.GRIP);
  }

  /** Adds a share of the turns alone. */
  public Pose turned(Pose pose, double weight) {
    return turned(pose, weight, share(pose));
  }

  private static double share(Pose pose) {
    if (pose.view() == View.FRONT) {
      return FROM_THE_FRONT;
    }
    if (pose.body().set() == JointSet.FOURS) {
      return ON_FOURS;
    }
    Optional<Point2D> neck = pose.posed().pivot("head");
    boolean rigid =
        neck.isPresent()
            && pose.posed()
                .pivot("torso")
                .filter(base -> base.distance(neck.get()) < 1)
                .isPresent();
    return rigid || Arms.isFrontal(pose) ? IN_ONE_PIECE : 1;
  }

  /** Adds likewise, with {@code share} of what depends on the view. */
  Pose turned(Pose pose, double weight, double share) {
    List<String> names = pose.body().channels().names();
    return pose.changed(
        values ->
            turns.forEach(
                (name, amount) -> {
                  int index = names.indexOf(name);
                  if (index >= 0) {
                    // On four legs, the head must say what the arms cannot.
                    boolean whole =
                        UNTURNED.contains(name)
                            || (pose.body().set() == JointSet.FOURS && name.equals("head"));
                    values[index] += weight * amount * (whole ? 1 : share);
                  }
                }));
  }
}
