package dev.toonreel.puppet.rig;

import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.List;

/**
 * What was made of a body's files. Positions are in the SVG's own units, as its editor shows them.
 */
public record BodyReport(
    String id,
    String set,
    double height,
    List<ViewReport> views,
    List<String> slots,
    List<String> moods) {

  /** One view that the body really has, with the point between its feet. */
  public record ViewReport(
      String view,
      double feetX,
      double feetY,
      double height,
      List<JointReport> joints,
      List<String> assumed) {}

  /**
   * One joint, with its pivot.
   *
   * @param parent {@code body} for the whole body
   * @param marked whether a pivot shape gave the position; else it is guessed
   */
  public record JointReport(String name, String parent, double x, double y, boolean marked) {}

  /** Returns the report as lines for a person, with each view's joints as a tree. */
  public String text() {
    List<String> lines = new ArrayList<>();
    lines.add("body " + id + ": set " + set + ", " + Numbers.text(height) + " tall on stage");
    for (ViewReport view : views) {
      lines.add(
          "  %s view: feet at %s, %s tall"
              .formatted(
                  view.view(), point(view.feetX(), view.feetY()), Numbers.text(view.height(), 1)));
      addJoints(view, BodyPack.WHOLE_BODY, "    ", lines);
      view.assumed().forEach(note -> lines.add("    assumed: " + note));
    }
    if (!slots.isEmpty()) {
      lines.add("  colors: " + String.join(", ", slots));
    }
    lines.add("  moods: " + String.join(", ", moods));
    return String.join("\n", lines);
  }

  private static void addJoints(ViewReport view, String parent, String indent, List<String> lines) {
    for (JointReport joint : view.joints()) {
      if (joint.parent().equals(parent)) {
        String pivot = joint.marked() ? ": pivot at " : ": no pivot, so it turns about ";
        lines.add(indent + joint.name() + pivot + point(joint.x(), joint.y()));
        addJoints(view, joint.name(), indent + "  ", lines);
      }
    }
  }

  private static String point(double x, double y) {
    return Numbers.text(x, 1) + "," + Numbers.text(y, 1);
  }
}
