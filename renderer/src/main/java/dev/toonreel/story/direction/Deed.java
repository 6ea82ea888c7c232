package dev.toonreel.story.direction;

import dev.toonreel.source.Location;
import dev.toonreel.story.screenplay.Persona;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One thing for an actor to do, or to happen by itself.
 *
 * @param what a move, a mood, a prop's picture, a way or a share of the stage; empty if none was
 *     given
 * @param whom the actor that it is aimed at
 * @param where the spot or thing that it is aimed at
 * @param pace against the usual speed
 * @param antic how a thing moves as it comes, goes or stirs; empty for no way in particular
 */
public record Deed(
    Act verb,
    String what,
    @Nullable Persona whom,
    @Nullable Feature where,
    How how,
    OptionalDouble seconds,
    int times,
    double pace,
    String antic,
    Location at) {
  /** The kinds of deed. */
  public enum Act {
    WALK,
    JUMP,
    ENTER,
    EXIT,
    FACE,
    WAIT,
    MOVE,
    MOOD,
    STOP,
    /** These three are done at once, with no reaching. */
    HOLD,
    DROP,
    GIVE,
    /** Is at a spot, going there if need be. */
    STAY,
    SIT,
    LIE,
    STAND,
    LOOK,
    POINT,
    TOUCH,
    TAKE,
    PUT,
    POCKET,
    HAND,
    THROW,
    USE,
    GREET,
    WEAR,
    TAKE_OFF,
    EMOTE,
    SOUND,
    VANISH,
    /** This and the rest are what a thing does, and {@code what} is its picture. */
    APPEAR,
    /** A thing that has been there moves by itself, or goes. */
    STIR,
    REMOVE
  }

  /** What more the words tell of a deed. */
  public enum How {
    USUAL,
    SNEAK,
    BACKWARDS,
    FLYING,
    /** Slowly through the air; of a thing, that it hangs there. */
    FLOATING,
    /** It is so from the start, as in "is sitting" or "her mug". */
    ALREADY,
    /** Its thing is "it", whoever has that. */
    SAME,
    /** Its thing is only a guess: any of that use will do, and none is brought in to stir. */
    ANY
  }

  public Deed(
      Act verb,
      String what,
      @Nullable Persona whom,
      OptionalDouble seconds,
      int times,
      double pace,
      Location at) {
    this(verb, what, whom, null, How.USUAL, seconds, times, pace, "", at);
  }

  public static Deed of(Act verb, String what, @Nullable Persona whom, Location at) {
    return new Deed(verb, what, whom, OptionalDouble.empty(), 1, 1, at);
  }

  public boolean is(Act... verbs) {
    return List.of(verbs).contains(verb);
  }

  public Deed toward(@Nullable Persona person, @Nullable Feature site) {
    return new Deed(verb, what, person, site, how, seconds, times, pace, antic, at);
  }

  public Deed by(String way) {
    return new Deed(verb, way, whom, where, how, seconds, times, pace, antic, at);
  }

  public Deed done(How way) {
    return new Deed(verb, what, whom, where, way, seconds, times, pace, antic, at);
  }

  Deed timed(OptionalDouble length, int count, double speed) {
    return new Deed(verb, what, whom, where, how, length, count, speed, antic, at);
  }

  Deed playing(String motion) {
    return new Deed(verb, what, whom, where, how, seconds, times, pace, motion, at);
  }
}
