package dev.toonreel.puppet.rig;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a move can drive on one body: the whole-body channels, then its joints. */
public final class Channels {
  public static final int DX = 0;
  public static final int DY = 1;
  public static final int SX = 2;
  public static final int SY = 3;
  public static final int ROT = 4;

  /** The whole-body channels, at the indexes above. */
  public static final List<String> WHOLE_BODY = List.of("dx", "dy", "sx", "sy", "rot");

  /** Joints that any set may have. */
  public static final List<String> EXTRAS =
      List.of("tail", "left ear", "right ear", "left claw", "right claw");

  /** Every joint of every set, and the extras. */
  public static final List<String> STANDARD_JOINTS =
      Stream.concat(
              Stream.of(JointSet.values()).flatMap(set -> set.joints().stream()), EXTRAS.stream())
          .distinct()
          .toList();

  /** Each limb joint of a two-legged body and its counterpart on four legs, both ways round. */
  private static final Map<String, String> COUNTERPARTS = counterparts();

  /** The channels of a body that had every standard joint. */
  public static final Channels STANDARD = new Channels(STANDARD_JOINTS);

  private final List<String> names;

  /** Makes the channels of a body with these joints, named in normal form. */
  public Channels(List<String> joints) {
    this.names = Stream.concat(WHOLE_BODY.stream(), joints.stream()).toList();
  }

  private static Map<String, String> counterparts() {
    Map<String, String> pairs = new HashMap<>();
    List<String> arm = List.of("arm", "forearm", "hand");
    List<String> leg = List.of("leg", "shin", "foot");
    for (String side : List.of("left ", "right ")) {
      for (int i = 0; i < leg.size(); i++) {
        pairs.put(side + arm.get(i), "front " + side + leg.get(i));
        pairs.put(side + leg.get(i), "back " + side + leg.get(i));
      }
    }
    Map.copyOf(pairs).forEach((twos, fours) -> pairs.put(fours, twos));
    return Map.copyOf(pairs);
  }

  public List<String> names() {
    return names;
  }

  public int size() {
    return names.size();
  }

  /**
   * Returns the channel that a name in normal form drives: its namesake, else its counterpart in
   * the other set. It is -1 if the body has neither.
   */
  public int indexOf(String name) {
    int own = names.indexOf(name);
    return own >= 0 ? own : names.indexOf(COUNTERPARTS.getOrDefault(name, name));
  }

  /** Returns every name that means something here, though this body may lack some of them. */
  public List<String> known() {
    return Stream.concat(names.stream(), STANDARD_JOINTS.stream()).distinct().toList();
  }
}
