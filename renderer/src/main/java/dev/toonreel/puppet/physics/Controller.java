package dev.toonreel.puppet.physics;

import dev.toonreel.puppet.physics.Space.Contacts;
import dev.toonreel.puppet.physics.Space.Waypoint;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One character's running and jumping.
 *
 * <p>Between two contacts the motion is one {@link Arc}, so the ticks in between need no work: the
 * controller goes from contact to contact, each at its exact instant. Commands act at the present
 * time, which need not be on a tick.
 */
public final class Controller {
  /** The length of one step, in seconds. */
  public static final double TICK = 1.0 / 600;

  /** Instants this close are the same one: sums of seconds differ by rounding. */
  public static final double INSTANT = 1e-9;

  private static final double LONG_AGO = Double.NEGATIVE_INFINITY;

  private final Space space;
  private final Tuning tuning;

  private double time;
  private Arc arc;
  private Waypoint next;
  private double wanted;
  private double takeOffSpeed;
  private boolean stopOnLanding;

  private Refusal whyAirborne = Refusal.NEVER_LANDED;
  private double leftEdgeAt = LONG_AGO;
  private int airJumpsUsed;
  private double bufferedAt = LONG_AGO;
  private double bufferedSpeed;

  private long jumps;
  private long landings;

  /** Makes a character at time 0; see {@link #place}. */
  public Controller(Space space, Tuning tuning, double x, double y) {
    this.space = space;
    this.tuning = tuning;
    this.arc = new Arc(0, x, y, 0, 0, 0, false);
    this.next = new Waypoint(0, x, y, 0);
    place(x, y);
  }

  /** Returns a copy on which to try out what comes next. */
  public Controller fork() {
    Controller copy = new Controller(space, tuning, x(), y());
    copy.time = time;
    copy.arc = arc;
    copy.next = next;
    copy.wanted = wanted;
    copy.takeOffSpeed = takeOffSpeed;
    copy.stopOnLanding = stopOnLanding;
    copy.whyAirborne = whyAirborne;
    copy.leftEdgeAt = leftEdgeAt;
    copy.airJumpsUsed = airJumpsUsed;
    copy.bufferedAt = bufferedAt;
    copy.bufferedSpeed = bufferedSpeed;
    copy.jumps = jumps;
    copy.landings = landings;
    return copy;
  }

  /** Puts the character somewhere, at rest; inside a solid means on top of it. */
  public void place(double x, double y) {
    double free = space.roomAbove(x, y);
    wanted = 0;
    takeOffSpeed = 0;
    stopOnLanding = false;
    whyAirborne = Refusal.NEVER_LANDED;
    leftEdgeAt = LONG_AGO;
    bufferedAt = LONG_AGO;
    airJumpsUsed = 0;
    settle(x, free, 0, space.contacts(x, free).deck(-1, 0).isPresent());
  }

  /** Sets the wanted horizontal speed until it is changed. */
  public void move(double speed) {
    stopOnLanding = false;
    if (speed != wanted) {
      wanted = speed;
      settle(x(), y(), vy(), grounded());
    }
  }

  /** Like {@link #move}, but with full control in the air too. */
  public void carry(double speed) {
    stopOnLanding = false;
    wanted = speed;
    takeOffSpeed = speed;
    settle(x(), y(), vy(), grounded());
  }

  /** Stops wanting to move, on an x that the character has reached but for rounding. */
  public void arrive(double x) {
    wanted = 0;
    settle(x, y(), vy(), grounded());
  }

  /** Replaces the vertical speed if a jump is allowed now, else says why not. */
  public Optional<Refusal> jump(double speed) {
    if (grounded()) {
      takeOffSpeed = vx();
    } else if (time - leftEdgeAt > tuning.coyoteTime() + INSTANT) {
      if (airJumpsUsed >= tuning.airJumps()) {
        return Optional.of(whyAirborne);
      }
      airJumpsUsed++;
    }
    takeOff(speed);
    return Optional.empty();
  }

  /** Keeps a refused jump, to fire if the character lands within the jump buffer. */
  public void buffer(double speed) {
    bufferedAt = time;
    bufferedSpeed = speed;
  }

  /** Jumps away from a wall in contact, else says why not. */
  public Optional<Refusal> wallJump(double speed, double push) {
    if (grounded()) {
      return Optional.of(Refusal.GROUNDED);
    }
    Contacts contacts = space.contacts(x(), y());
    double pressed = drive(false) < 0 ? -1 : 1;
    double side = contacts.wall(pressed, 0).isPresent() ? pressed : -pressed;
    if (contacts.wall(side, 0).isEmpty()) {
      return Optional.of(Refusal.NO_WALL);
    }
    wanted = -side * push;
    takeOffSpeed = wanted;
    stopOnLanding = true;
    takeOff(speed);
    return Optional.empty();
  }

  private void takeOff(double speed) {
    jumps++;
    whyAirborne = Refusal.JUMP_USED;
    leftEdgeAt = LONG_AGO;
    bufferedAt = LONG_AGO;
    settle(x(), y(), speed, false);
  }

  /** Returns the next instant at which the motion may change of itself; infinite if none. */
  public double nextEvent() {
    return arc.start() + next.seconds();
  }

  /** Goes forward to a finite time, at a cost that depends on the contacts, not on the seconds. */
  public void advanceTo(double target) {
    while (nextEvent() <= target + INSTANT) {
      time = Math.max(time, Math.min(nextEvent(), target));
      settle(next.x(), next.y(), next.vy(), grounded());
    }
    time = Math.max(time, target);
  }

  /** Starts the arc that follows from a position, a vertical speed and what is in contact. */
  private void settle(double x, double y, double vy, boolean wasGrounded) {
    Contacts contacts = space.contacts(x, y);
    double drive = drive(wasGrounded);
    // Walls come first, or sliding down two stacked solids would land on the seam between them.
    double heading = contacts.wall(drive, 0).isPresent() ? 0 : drive;
    double rise = vy > 0 && contacts.deck(1, heading).isPresent() ? 0 : vy;
    OptionalDouble floor = rise <= 0 ? contacts.deck(-1, heading) : OptionalDouble.empty();
    if (floor.isPresent() && !wasGrounded) {
      land(x, floor.getAsDouble());
    } else if (floor.isPresent()) {
      begin(contacts, new Arc(time, x, floor.getAsDouble(), drive, 0, 0, true));
    } else {
      if (wasGrounded) {
        takeOffSpeed = drive;
        whyAirborne = Refusal.TOO_LATE;
        leftEdgeAt = time;
      }
      begin(contacts, new Arc(time, x, y, drive, rise, tuning.gravity(), false));
    }
  }

  private void land(double x, double y) {
    landings++;
    airJumpsUsed = 0;
    if (stopOnLanding) {
      wanted = 0;
      stopOnLanding = false;
    }
    settle(x, y, 0, true);
    if (time - bufferedAt <= tuning.jumpBuffer() + INSTANT) {
      takeOffSpeed = vx();
      takeOff(bufferedSpeed);
    }
  }

  private void begin(Contacts contacts, Arc free) {
    OptionalDouble wall = contacts.wall(free.vx(), free.verticalHeading());
    // Adding 0 turns -0.0 into 0.0, which traces would otherwise show.
    double vx = wall.isPresent() ? 0 : free.vx() + 0.0;
    double x = wall.orElse(free.x());
    arc = new Arc(time, x, free.y(), vx, free.vy() + 0.0, free.gravity(), free.grounded());
    next = space.sweep(arc);
  }

  /** Returns the horizontal speed that the character has unless a wall is in the way. */
  private double drive(boolean grounded) {
    return grounded ? wanted : takeOffSpeed + tuning.airControl() * (wanted - takeOffSpeed);
  }

  /** Returns the present motion, which holds until {@link #nextEvent} or a command. */
  public Arc arc() {
    return arc;
  }

  public Space space() {
    return space;
  }

  public Tuning tuning() {
    return tuning;
  }

  public double time() {
    return time;
  }

  public double x() {
    return arc.xAt(time);
  }

  public double y() {
    return arc.yAt(time);
  }

  public double vx() {
    return arc.vx();
  }

  public double vy() {
    return arc.vyAt(time);
  }

  public double wanted() {
    return wanted;
  }

  public boolean grounded() {
    return arc.grounded();
  }

  /** Tells whether it hangs in the air, neither rising nor falling, for want of gravity. */
  public boolean hovering() {
    return !grounded() && arc.verticalHeading() == 0;
  }

  /** Counts jumps of every kind. With {@link #landings}, it shows what took no time. */
  public long jumps() {
    return jumps;
  }

  public long landings() {
    return landings;
  }
}
