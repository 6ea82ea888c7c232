package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.physics.Controller.INSTANT;

import dev.toonreel.puppet.physics.Arc;
import dev.toonreel.puppet.physics.Controller;
import dev.toonreel.puppet.physics.Space;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import org.jspecify.annotations.Nullable;

/** What errands work on: the controller, the facing, and the stage as this actor sees it. */
final class Traveller {
  final Controller controller;
  final BaseLayer base;
  final Terrain terrain;
  Facing facing;

  /** Whether its latest walk goes the way that it does not face. */
  boolean backwards;

  private final String id;
  private final Diagnostics diagnostics;

  Traveller(MoverSetup setup, Terrain terrain, Diagnostics diagnostics) {
    this.controller =
        new Controller(
            new Space(terrain.level(), setup.height()),
            setup.controller().inPixels(terrain.unit()),
            setup.x(),
            Terrain.flip(setup.y()));
    this.base = new BaseLayer(setup, controller, terrain.unit());
    this.terrain = terrain;
    this.facing = setup.facing();
    this.id = setup.id();
    this.diagnostics = diagnostics;
  }

  /** Turns the way of a speed or distance, unless it is 0. */
  void head(double way) {
    backwards = false;
    facing = way > 0 ? Facing.RIGHT : way < 0 ? Facing.LEFT : facing;
  }

  boolean weightless() {
    return controller.tuning().gravity() == 0;
  }

  boolean hasCome(double instant) {
    return instant <= controller.time() + INSTANT;
  }

  /** Returns when its present arc takes it out of the picture with nothing to bring it back. */
  double outOfSightAt() {
    Arc arc = controller.arc();
    double heading = arc.verticalHeading();
    if (!(heading < 0 && terrain.ground().isEmpty()) && !(heading > 0 && weightless())) {
      return Double.POSITIVE_INFINITY;
    }
    double edge = heading > 0 ? 0 : Terrain.flip(terrain.height() + controller.space().height());
    return arc.start() + ((edge - arc.y()) * heading <= 0 ? 0 : arc.secondsToY(edge));
  }

  /** Returns an x as a scene gives it. */
  String share(double x) {
    return "x " + Numbers.text(x / terrain.width());
  }

  /** Warns "at 1.5 s, ada WHAT". */
  void warn(String code, Location at, double time, String what, @Nullable String fix) {
    diagnostics.warning(code, at, "at " + Numbers.text(time) + " s, " + id + " " + what, fix);
  }
}
