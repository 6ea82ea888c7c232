package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.physics.Controller.INSTANT;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.physics.Controller;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides who has the base layer: the script, the controller or the idle move. */
final class BaseLayer {
  /** Seconds of the landing shown by an actor that runs on; all of it would skate. */
  private static final double TOUCH_DOWN = 0.1;

  /** Seconds of crouch before a leap, when the jump's pack names no {@code rise} phase. */
  private static final double USUAL_CROUCH = 0.16;

  /** A move that the script asked for, and when it is over. */
  private record Asked(Take take, double blend, double end) {}

  private final MoverSetup setup;
  private final Controller controller;
  private final double unit;
  private final CueSheet sheet = new CueSheet();
  private final Map<Activity, Take> cycles = new EnumMap<>(Activity.class);

  /** Plays now, or was interrupted and will resume. */
  private @Nullable Asked asked;

  private boolean askedPlays;
  private Activity activity = Activity.REST;
  private boolean moving;
  private boolean airborne;
  private boolean jumpedUp;
  private long jumps;
  private long landings;
  private double landedAt;

  BaseLayer(MoverSetup setup, Controller controller, double unit) {
    this.setup = setup;
    this.controller = controller;
    this.unit = unit;
    if (setup.idle() != null) {
      showActivity();
    }
  }

  void play(Take take, double blend, double until) {
    double end = controller.time() + take.duration();
    asked = new Asked(take, blend, Math.min(end, until));
    askedPlays = true;
    sheet.add(new LayerChange.Play(controller.time(), take, blend));
    if (activity == Activity.LAND) {
      activity = groundActivity();
    }
  }

  /** Returns when the layer next changes hands of itself. */
  double nextChange() {
    double landing = activity == Activity.LAND ? landingEnd() : Double.POSITIVE_INFINITY;
    return asked == null ? landing : Math.min(landing, asked.end());
  }

  /** Catches up with the controller; to be called after each of its events and commands. */
  void follow(boolean crouching) {
    if (asked != null && asked.end() <= controller.time() + INSTANT) {
      stop();
    }
    boolean jumped = controller.jumps() != jumps;
    boolean landed = controller.landings() != landings;
    boolean wasMoving = moving;
    boolean wasAirborne = airborne;
    Activity before = activity;
    jumps = controller.jumps();
    landings = controller.landings();
    airborne = !controller.grounded() && !controller.hovering();
    moving = !airborne && controller.vx() != 0;
    jumpedUp = airborne && (jumped || jumpedUp);
    landedAt = landed ? controller.time() : landedAt;
    activity = nextActivity(crouching, landed);

    boolean takesOver =
        jumped
            || landed
            || (moving && !wasMoving)
            || (airborne && !wasAirborne)
            || (activity == Activity.CROUCH && before != Activity.CROUCH);
    if (takesOver && asked != null && !asked.take().endless()) {
      asked = null;
    }
    if (jumped || landed || (askedPlays ? takesOver : activity != before)) {
      askedPlays = false;
      showActivity();
    }
  }

  private Activity nextActivity(boolean crouching, boolean landed) {
    if (airborne) {
      return !jumpedUp ? Activity.DROP : controller.arc().vy() > 0 ? Activity.RISE : Activity.FALL;
    }
    if (crouching) {
      return Activity.CROUCH;
    }
    boolean landing =
        (landed || activity == Activity.LAND) && controller.time() + INSTANT < landingEnd();
    return landing ? Activity.LAND : groundActivity();
  }

  private Activity groundActivity() {
    return moving ? Activity.at(controller.vx() / unit) : Activity.REST;
  }

  private double landingEnd() {
    return landedAt + (moving ? Math.min(TOUCH_DOWN, recoveryTime()) : recoveryTime());
  }

  /** Returns the seconds from touch-down until the actor stands again. */
  double recoveryTime() {
    Take landing = cycle(Activity.LAND);
    return landing.endless() ? TOUCH_DOWN : landing.duration();
  }

  /** Returns the seconds from the start of a leap until it takes off. */
  double crouchTime() {
    return cycle(Activity.CROUCH).phases().stream()
        .filter(phase -> phase.name().equals("rise"))
        .mapToDouble(Take.Phase::start)
        .findFirst()
        .orElse(USUAL_CROUCH);
  }

  /** Ends what the script asked for. The controller's cycles go on. */
  void stop() {
    boolean played = askedPlays;
    asked = null;
    askedPlays = false;
    if (played && (activity != Activity.REST || setup.idle() != null)) {
      showActivity();
    } else if (played) {
      sheet.addProvisional(new LayerChange.Freeze(controller.time()));
    }
  }

  private void showActivity() {
    double now = controller.time();
    Take idle = setup.idle();
    if (activity == Activity.WALK || activity == Activity.RUN) {
      sheet.addProvisional(new LayerChange.Step(now, cycle(activity)));
    } else if (activity != Activity.REST) {
      sheet.addProvisional(new LayerChange.Play(now, cycle(activity), Take.DEFAULT_BLEND));
    } else if (asked != null) {
      askedPlays = true;
      // Even a move that first came as a cut must not snap back in.
      sheet.addProvisional(
          new LayerChange.Play(now, asked.take(), Math.max(asked.blend(), Take.DEFAULT_BLEND)));
    } else {
      sheet.addProvisional(
          idle == null ? new LayerChange.Release(now) : new LayerChange.Idle(now, idle));
    }
  }

  private Take cycle(Activity of) {
    return cycles.computeIfAbsent(of, each -> each.take(setup.cycles()));
  }

  List<LayerChange> cues() {
    return sheet.cues();
  }
}
