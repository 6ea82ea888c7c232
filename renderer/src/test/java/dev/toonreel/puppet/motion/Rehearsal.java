package dev.toonreel.puppet.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.BodyFiles;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * One actor, 200 tall and so 60 wide, at x 500 on a stage of 2000 by 1000 with the ground at 900.
 * Gravity is 10, so a jump at 5 takes a second.
 */
final class Rehearsal {
  static final Location LINE_2 = SourceText.of("scene.yaml", "script:\n  - jump: 5\n").at(2, 5);
  static final OptionalDouble NONE = OptionalDouble.empty();
  static final double NEVER = Double.POSITIVE_INFINITY;

  private static final Body BODY =
      BodyFiles.read(
          BuiltIns.folder("bodies").resolve("person/body.json"), Location.CALL, new Inputs());

  private static final String STEPS =
      """
      when it starts
        show the side view
        sin wave on left leg · every 0.5 s · amp 20
      """;

  private static final String JUMP =
      """
      settings: hold = 0, from = 0
      when it starts
        show the side view
        if (from <= 0):
          phase crouch
          glide left leg 10, dy 8 over 0.12 s
        if (from <= 1):
          phase rise
          glide left leg -30, dy 0, torso 6 over 0.18 s
        if (from <= 2):
          phase apex
          glide left leg -24 over 0.18 s
        if (hold == 1):
          sin wave on head · every 0.5 s · amp 10
        else:
          if (from <= 3):
            phase fall
            glide left leg 16 over 0.22 s
          if (hold == 2):
            sin wave on head · every 0.4 s · amp 14
          else:
            phase land
            glide left leg 10, dy 8 over 0.16 s
            phase recover
            glide left leg 0, dy 0 over 0.16 s
      """;

  static final Take BREATHE = move("breathe", "sin wave on sy · every 4 s · amp 0.01");
  static final Take SWAY = move("sway", "sin wave on rot · every 2 s · amp 3 · offset 1");

  /** Turns the head to 20 in a second. */
  static final Take NOD = move("nod", "glide head 20 over 1 s (linear)");

  final Diagnostics diagnostics = new Diagnostics();
  final List<Rectangle2D> solids = new ArrayList<>();
  OptionalDouble ground = OptionalDouble.of(900);
  ControllerSettings settings = new ControllerSettings(0.15, 0.3, 0, 0, 10);
  Take idle = BREATHE;
  double y = 900;

  static Take move(String id, String statement) {
    return take(id, "when it starts\n  " + statement + "\n", Map.of());
  }

  private static Take take(String id, String text, Map<String, Double> with) {
    Diagnostics faults = new Diagnostics();
    return Take.of(
        MoveFiles.parse(SourceText.of(id, text), id, faults),
        BODY.channels(),
        Map.of(),
        with,
        1,
        faults);
  }

  static double channel(Stance stance, String name) {
    return stance.pose().channels()[BODY.channels().indexOf(name)];
  }

  Rehearsal solid(double x, double top, double width, double height) {
    solids.add(new Rectangle2D.Double(x, top, width, height));
    return this;
  }

  /** Stands the actor on a ledge 500 high, which a walk to the right leaves after a second. */
  Rehearsal ledge() {
    y = 400;
    return solid(0, 400, 670, 500);
  }

  Rehearsal gravity(double gravity) {
    settings = new ControllerSettings(0.15, 0.3, 0, 0, gravity);
    return this;
  }

  Mover start() {
    Cycles cycles = (id, with) -> take(id, id.equals("cycle_jump") ? JUMP : STEPS, with);
    return new Mover(
        new MoverSetup("ada", BODY, 200, 500, y, Facing.FRONT, idle, settings, cycles),
        new Terrain(2000, 1000, 100, ground, solids),
        diagnostics);
  }

  /** Runs an errand to its end as the script runner does, and returns that time. */
  static double await(Mover mover, Errand errand) {
    for (int stops = 0; !errand.done(); stops++) {
      assertThat(stops).as("stops so far").isLessThan(1_000);
      assertThat(mover.nextStop()).isFinite();
      mover.advanceTo(mover.nextStop());
    }
    return mover.time();
  }

  List<String> warnings() {
    return diagnostics.list().stream()
        .map(each -> each.line() + " " + each.code() + ": " + each.message())
        .toList();
  }

  /** Lists each change of the base layer's move or phase, looking every hundredth of a second. */
  static String transcript(Mover mover, double end) {
    Motion.Playhead playhead = mover.finish(end).play();
    List<String> changes = new ArrayList<>();
    String before = "";
    for (int i = 0; i < end * 100; i++) {
      Stance stance = playhead.at(i / 100.0 + 1e-10);
      String now = stance.phase() != null ? stance.phase() : String.valueOf(stance.move());
      if (!now.equals(before)) {
        changes.add(Numbers.text(i / 100.0) + " " + now);
      }
      before = now;
    }
    return String.join(", ", changes);
  }
}
