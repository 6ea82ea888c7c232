package dev.toonreel.stage;

import dev.toonreel.library.acting.Handbook;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Gesture;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Reach;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.step.Greet;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What two actors do together: their hands meet to pass a prop, to shake or to slap; or they hug.
 */
record Meetings(Troupe troupe, Approach approach, Attention attention) {
  private static final int LEVELS = 8;

  /** Stage pixels between two who talk. */
  private static final double TALKING = 110;

  /** One of the two, and the hand that it uses. */
  record Party(LiveActor actor, Anchor grip) {}

  /**
   * Brings two hands to one point, and goes on from there. The first party goes to the second,
   * unless only it is seated or behind a counter.
   *
   * @param lift how far above the usual level, in arm's lengths
   */
  Bit meet(
      Party first, Party second, double lift, Hand shape, Call call, Function<Point2D, Bit> there) {
    boolean swap = staysPut(first.actor(), second.actor()) && !second.actor().seat().isSeated();
    Party goer = swap ? second : first;
    Party host = swap ? first : second;
    LiveActor stays = host.actor();
    double side =
        stays.seat().isSeatedOnSomething()
            ? stays.forward()
            : goer.actor().x() < stays.x() ? -1 : 1;
    stays.turn(side < 0 ? Facing.LEFT : Facing.RIGHT);
    stays.mind().watch(attention.sight(troupe.of(goer.actor())));
    goer.actor().mind().watch(attention.sight(troupe.of(stays)));
    double level = level(goer, host, lift);
    Point2D halfway =
        new Point2D.Double(
            (Arms.chest(goer.actor().pose()).getX() + Arms.chest(stays.pose()).getX()) / 2, level);
    boolean near =
        (goer.actor().seat().isSeated()
                || Math.abs(goer.actor().x() - stays.x())
                    > 1.15 * (goer.actor().reach() + stays.reach()))
            && approach.reaches(goer.actor(), goer.grip(), halfway)
            && approach.reaches(stays, host.grip(), halfway);
    Point2D point =
        near
            ? halfway
            : new Point2D.Double(
                stays.x()
                    + side
                        * Reach.distance(stays.pose(), host.grip(), level, stays.seat().isSeated()),
                level);
    return (near
            ? approach.facing(goer.actor(), stays.x(), call)
            : approach.within(goer.actor(), goer.grip(), point, troupe.of(stays), side, call))
        .then(
            Bit.now(
                () ->
                    approach.reach(second.actor(), second.grip(), point, shape, Approach.REACHING)))
        .then(
            approach.reach(
                first.actor(), first.grip(), point, shape, troupe.of(second.actor()), call))
        .then(Bit.later(() -> there.apply(point)))
        .then(troupe.pause(0.12, call))
        .then(
            Bit.now(
                () -> {
                  approach.withdraw(first.actor(), first.grip());
                  approach.withdraw(second.actor(), second.grip());
                }))
        .then(parting(goer.actor(), stays, call));
  }

  private boolean staysPut(LiveActor actor, LiveActor other) {
    return actor.seat().isSeated()
        || (actor.depth() > other.depth()
            && troupe.furniture().between(other.depth(), actor.depth(), actor.x()).isPresent());
  }

  /** The one who came steps back to a distance for talking. */
  private Bit parting(LiveActor goer, LiveActor host, Call call) {
    return troupe
        .pause(0.25, call)
        .then(
            Bit.later(
                () -> {
                  double side = goer.x() < host.x() ? -1 : 1;
                  double x =
                      Boxes.clamp(
                          host.x() + side * (goer.reach() + host.reach() + TALKING),
                          goer.reach() + TALKING,
                          troupe.stageWidth() - goer.reach() - TALKING);
                  return goer.seat().isSeated() || (x - goer.x()) * side < 50
                      ? troupe.pause(Approach.REACHING - 0.25, call)
                      : approach.stepTo(
                          goer, x, goer.depth(), side < 0 ? Facing.RIGHT : Facing.LEFT, call);
                }));
  }

  /**
   * Returns the level that is least trouble for the two together, and clears a counter between
   * them.
   */
  private double level(Party goer, Party host, double lift) {
    Pose one = goer.actor().standing(goer.actor().x(), host.actor().depth(), Facing.RIGHT);
    Pose other = host.actor().pose();
    double from = easyLevel(one, goer.grip(), lift);
    double to = easyLevel(other, host.grip(), lift);
    double lowest =
        troupe
            .furniture()
            .between(goer.actor().depth(), host.actor().depth(), host.actor().x())
            .map(counter -> troupe.furniture().topOf(counter) - 35)
            .orElse(Double.POSITIVE_INFINITY);
    return IntStream.rangeClosed(0, LEVELS)
        .mapToObj(i -> Math.min(lowest, from + (to - from) * i / LEVELS))
        .min(
            Comparator.comparingDouble(
                level ->
                    trouble(one, goer.grip(), level, false)
                        + trouble(other, host.grip(), level, host.actor().seat().isSeated())
                        + 0.02 * Math.abs(level - (from + to) / 2)))
        .orElseThrow();
  }

  private static double easyLevel(Pose pose, Anchor grip, double lift) {
    return Extremity.arm(pose, grip)
        .map(arm -> arm.root(pose).getY() + (0.36 - lift) * arm.length(pose))
        .orElse(pose.posed().anchor(grip).getY());
  }

  /** Bending down comes more easily than jumping up. */
  private static double trouble(Pose pose, Anchor grip, double level, boolean seated) {
    Reach.Plan plan = Reach.planAtLevel(pose, grip, level, seated);
    return 3 * plan.miss() + (plan.effort() < 0 ? -200 : 60) * plan.effort();
  }

  Bit greet(Greet step, Call call) {
    LiveActor actor = troupe.subject(call);
    LiveActor other = troupe.actor(step.other());
    Party one = new Party(actor, approach.leadingHand(actor));
    Party two = new Party(other, approach.leadingHand(other));
    return switch (step.how()) {
      case HUG -> hug(actor, other, call);
      case HIGH_FIVE ->
          meet(one, two, 0.95, Hand.OPEN, call, point -> troupe.heard(Foley.HIGH_FIVE));
      case HANDSHAKE ->
          meet(
              one,
              two,
              0,
              Hand.GRIP,
              call,
              point ->
                  DoubleStream.of(-16, 14, -16, 14, 0)
                      .mapToObj(
                          down ->
                              pump(
                                  one,
                                  two,
                                  new Point2D.Double(point.getX(), point.getY() + down),
                                  call))
                      .reduce(Bit.NOTHING, Bit::then));
    };
  }

  private Bit pump(Party one, Party two, Point2D point, Call call) {
    return Bit.now(
            () ->
                Stream.of(one, two)
                    .forEach(
                        party ->
                            approach.reach(party.actor(), party.grip(), point, Hand.GRIP, 0.15)))
        .then(troupe.pause(0.15, call));
  }

  private Bit hug(LiveActor actor, LiveActor other, Call call) {
    double side = actor.x() < other.x() ? -1 : 1;
    other.mind().watch(attention.sight(troupe.of(actor)));
    actor.mind().watch(attention.sight(troupe.of(other)));
    Gesture open = Handbook.shipped().routine("hug").get(0).pose();
    List<LiveActor> both = List.of(actor, other);
    return approach
        .travels()
        .rise(other, call)
        .then(approach.facing(other, actor.x(), call))
        .then(
            Bit.later(
                () ->
                    approach.stepTo(
                        actor,
                        other.x() + side * 0.68 * (actor.reach() + other.reach()),
                        other.depth(),
                        side < 0 ? Facing.RIGHT : Facing.LEFT,
                        call)))
        .then(approach.facing(actor, other.x(), call))
        .then(
            Bit.now(
                () ->
                    both.forEach(each -> each.conduct().right().key(troupe.now(), 0.35, open, 0))))
        .then(troupe.pause(0.35, call))
        .then(
            Bit.now(
                () -> {
                  embrace(actor, other);
                  embrace(other, actor);
                }))
        .then(troupe.pause(1.4, call))
        .then(Bit.now(() -> both.forEach(each -> approach.withdraw(each, Anchor.GRIP))))
        .then(parting(actor, other, call));
  }

  /** The taller one bends to the other's shoulders; the smaller holds on where it can. */
  private void embrace(LiveActor actor, LiveActor other) {
    Pose pose = actor.pose();
    Point2D chest = Arms.chest(other.pose());
    double lower =
        Boxes.clamp(
            0.8 * (chest.getY() - Arms.chest(pose).getY()), 0, 0.22 * pose.placement().height());
    double level =
        Math.max(
            chest.getY() + 0.25 * Arms.length(other.pose()),
            Arms.chest(pose).getY() - 0.3 * Arms.length(pose));
    Point2D back =
        new Point2D.Double(chest.getX() + pose.forward() * 0.04 * other.actor().height(), level);
    boolean kneels = !Extremity.legs(pose).isEmpty();
    actor
        .conduct()
        .right()
        .key(
            troupe.now(),
            0.4,
            (now, time) -> {
              Pose near =
                  now.shifted(0, kneels ? lower : 0).plus("torso", -5 - lower / 12).plus("head", 9);
              return Arms.shaped(
                  Arms.place(Arms.place(near, Anchor.OTHER_GRIP, back, 20), Anchor.GRIP, back, 20),
                  Anchor.GRIP,
                  Hand.OPEN);
            },
            0);
    actor.mind().feelInPassing("loving", troupe.now() + 2);
  }
}
