package dev.toonreel.puppet.rig;

import java.util.ArrayList;
import java.util.List;

/** What follows from the names of joints. */
final class JointNames {
  private static final List<List<String>> LIMBS =
      List.of(List.of("arm", "forearm", "hand"), List.of("leg", "shin", "foot"));

  private JointNames() {}

  static JointSet setOf(List<String> joints) {
    if (joints.stream().anyMatch(each -> isLeg(each, JointSet.FOURS))) {
      return JointSet.FOURS;
    }
    return joints.stream().anyMatch(each -> isLeg(each, JointSet.TWOS))
        ? JointSet.TWOS
        : JointSet.LEGLESS;
  }

  private static boolean isLeg(String joint, JointSet set) {
    return set.joints().contains(joint) && LIMBS.get(1).contains(lastWord(joint));
  }

  /** Returns the joints above this one in its limb, the nearest first. */
  static List<String> above(String joint) {
    List<String> above = new ArrayList<>();
    if (Channels.STANDARD_JOINTS.contains(joint)) {
      String side = joint.substring(0, joint.lastIndexOf(' ') + 1);
      for (List<String> limb : LIMBS) {
        for (int i = limb.indexOf(lastWord(joint)) - 1; i >= 0; i--) {
          above.add(side + limb.get(i));
        }
      }
    }
    return above;
  }

  private static String lastWord(String joint) {
    return joint.substring(joint.lastIndexOf(' ') + 1);
  }

  /** Returns the forearm of an arm or the shin of a leg; any other joint itself. */
  static String below(String joint) {
    return joint.replace(" arm", " forearm").replace(" leg", " shin");
  }
}
