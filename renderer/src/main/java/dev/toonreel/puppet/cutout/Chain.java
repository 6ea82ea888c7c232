package dev.toonreel.puppet.cutout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A chain of joints that comes in a left and a right one. */
enum Chain {
  ARM("arm forearm hand claw"),
  LEG("leg shin foot"),
  EAR("ear"),
  /** The joints that have no side. */
  NONE("");

  private final String parts;

  Chain(String parts) {
    this.parts = parts;
  }

  /** Returns the limb of a joint, with or without its side. */
  static Chain of(String joint) {
    return Stream.of(values())
        .filter(limb -> limb.parts().contains(partOf(joint)))
        .findFirst()
        .orElse(NONE);
  }

  /** Returns a joint without its side. */
  static String partOf(String joint) {
    return joint.substring(joint.lastIndexOf(' ') + 1);
  }

  /** Returns the joints that one could hang from, the nearest first. */
  static List<String> above(String joint) {
    Chain limb = of(joint);
    String side = joint.substring(0, joint.lastIndexOf(' ') + 1);
    List<String> above = new ArrayList<>();
    for (int i = limb.parts().indexOf(partOf(joint)) - 1; i >= 0; i--) {
      above.add(side + limb.parts().get(i));
    }
    if (limb == EAR) {
      above.add("head");
    }
    // The moves expect two legs to hang from the whole body, and four from the torso.
    if (!joint.equals("torso") && (limb != LEG || side.matches("(front|back) .*"))) {
      above.add("torso");
    }
    return above;
  }

  private List<String> parts() {
    return List.of(parts.split(" ", -1));
  }
}
