package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Cycles;
import java.util.List;

/** What a step does. Each {@link Verb} gives one type of it. Actors and props go by their ids. */
public interface Action {
  /** Returns the moves that it may play without naming them. */
  default List<String> brings() {
    return List.of();
  }

  /** What one actor does. */
  interface Act extends Action {
    String who();
  }

  /** An act that takes the actor somewhere. */
  interface Travel extends Act {
    @Override
    default List<String> brings() {
      return Cycles.NAMES;
    }
  }
}
