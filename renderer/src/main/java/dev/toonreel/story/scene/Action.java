package dev.toonreel.story.scene;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.library.Place;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.move.Take;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What a step does: one record for each verb. Actors and props are named by their ids. */
public sealed interface Action {
  /** A list of steps, side by side or in order, played some number of times. */
  record Group(List<Step> steps, boolean together, int repeat) implements Action {}

  /** Lets time pass. */
  record Wait(double seconds) implements Action {}

  /** What one actor does. */
  sealed interface Act extends Action {
    String who();
  }

  /** Plays a move on a layer. */
  record Does(String who, Take take, String layer, double blend) implements Act {}

  /** Ends the move on a layer, or on all of them if none is named. */
  record Stop(String who, @Nullable String layer) implements Act {}

  /** Turns one way. */
  record Face(String who, Facing facing) implements Act {}

  /** Turns to an actor or prop. */
  record FaceTowards(String who, String id) implements Act {}

  /** Speaks a line; its mood lasts until the actor's next line or mood. */
  record Say(String who, String text, Utterance utterance, @Nullable String mood) implements Act {}

  /** Changes the face. */
  record Mood(String who, String mood) implements Act {}

  /** Takes a prop in hand. */
  record Hold(String who, String prop) implements Act {}

  /** Puts a prop down. */
  record Drop(String who, String prop) implements Act {}

  /** An act that takes the actor somewhere. */
  sealed interface Travel extends Act {}

  /** Walks or runs to a target. */
  record Go(String who, Target target, boolean run) implements Travel {}

  /** Comes in from the left or right to an x, else to the actor's own place. */
  record Enter(String who, Facing side, OptionalDouble x, boolean run) implements Travel {}

  /** Goes off to the left or right. */
  record Exit(String who, Facing side, boolean run) implements Travel {}

  /** Sets the wanted speed, in units a second. */
  record Velocity(String who, double speed) implements Travel {}

  /** Takes off at once. */
  record Jump(String who, double speed) implements Travel {}

  /** Takes off from a wall. */
  record WallJump(String who, double speed, double push) implements Travel {}

  /** Crouches, then jumps so as to land on a target, at a level if one is given. */
  record Leap(String who, Target target, OptionalDouble y) implements Travel {}

  /** Shows text at the foot of the picture. */
  record Caption(String text, double seconds) implements Action {}

  /** Shows a title card. */
  record Title(String text) implements Action {}

  /** Starts a recording. */
  record Sound(Clip clip, double volume) implements Action {}

  /** Aims the camera; what is left out stays as it was. */
  record Camera(OptionalDouble x, OptionalDouble y, OptionalDouble zoom, @Nullable String follow)
      implements Action {
    /** As {@code follow}, stops following. */
    public static final String NOBODY = "";
  }

  /** Starts a new shot, after a fade this long; 0 is a cut. */
  record NewShot(Place place, double fade) implements Action {}

  /** Makes an actor or prop appear, there if a place is given. */
  record Show(String id, OptionalDouble x, OptionalDouble y, @Nullable Facing facing)
      implements Action {}

  /** Makes an actor or prop vanish. */
  record Hide(String id) implements Action {}

  /** Where an actor goes. */
  sealed interface Target {}

  /** A distance from the stage's left edge. */
  record Mark(double x) implements Target {}

  /** Up to an actor or prop, wherever it is when the step starts. */
  record Beside(String id) implements Target {}
}
