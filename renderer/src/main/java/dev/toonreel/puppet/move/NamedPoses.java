package dev.toonreel.puppet.move;

import dev.toonreel.puppet.pose.MovePose;
import dev.toonreel.puppet.pose.Posing;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The poses of a move's pack. Its program drives each as a channel, from 0 to 1.
 *
 * @param names in normal form, in the order of {@code poses}
 * @param tree as written
 */
public record NamedPoses(List<String> names, List<MovePose> poses, Node tree) {
  static final NamedPoses NONE =
      new NamedPoses(List.of(), List.of(), new Node.Mapping(List.of(), Location.CALL));

  static NamedPoses read(Node tree, Diagnostics faults) {
    List<String> names = new ArrayList<>();
    List<MovePose> poses = new ArrayList<>();
    for (Node.Entry entry : tree.entries()) {
      String name = Names.normal(entry.name());
      if (Channels.STANDARD.names().contains(name) || names.contains(name)) {
        throw InputException.of(
            "duplicate-id",
            entry.key().at(),
            Names.quoted(name) + " is already a channel",
            "give the pose another name");
      }
      Draft.checkLimit(names.size() + 1, Limits.MOVE_PARTS, "%,d poses a move", entry.key().at());
      names.add(name);
      poses.add(MovePose.read(entry.value(), faults));
    }
    return new NamedPoses(List.copyOf(names), List.copyOf(poses), tree);
  }

  /** Tells whether the program glides into any of them, so that they show in every style. */
  public boolean glided() {
    return poses.stream().anyMatch(pose -> pose.follows() == null);
  }

  /** Weighs them, given the values of a body's channels with those of the poses after. */
  List<Posing.Weighted> weighted(double[] values, Channels channels) {
    boolean oneHanded =
        poses.stream().allMatch(pose -> pose.gesture().left() == null)
            || poses.stream().allMatch(pose -> pose.gesture().right() == null);
    List<Posing.Weighted> weighted = new ArrayList<>();
    for (int i = 0; i < poses.size(); i++) {
      MovePose.Lead lead = poses.get(i).follows();
      int channel = lead == null ? channels.size() + i : channels.indexOf(lead.channel());
      double weight =
          channel < 0 ? 0 : lead == null ? values[channel] : lead.weight(values[channel]);
      if (weight != 0) {
        weighted.add(new Posing.Weighted(poses.get(i), weight, oneHanded));
      }
    }
    return weighted;
  }

  /** Returns them as YAML, one a line; empty if there are none. */
  public String text() {
    return tree.entries().stream()
        .map(entry -> entry.name() + ": " + flow(entry.value()))
        .collect(Collectors.joining("\n"));
  }

  private static String flow(Node node) {
    if (node instanceof Node.Sequence) {
      return node.items().stream()
          .map(NamedPoses::flow)
          .collect(Collectors.joining(", ", "[", "]"));
    }
    return node instanceof Node.Scalar scalar
        ? scalar.value()
        : node.entries().stream()
            .map(entry -> entry.name() + ": " + flow(entry.value()))
            .collect(Collectors.joining(", ", "{", "}"));
  }
}
