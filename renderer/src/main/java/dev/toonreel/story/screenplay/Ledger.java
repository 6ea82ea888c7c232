package dev.toonreel.story.screenplay;

import java.util.ArrayList;
import java.util.List;

/**
 * What became of a script's places and directions, for {@code check --explain}. A direction that is
 * not entered here is judged by the steps and the warnings that point into it.
 */
public final class Ledger {
  /** How well something is shown: as asked, by the closest thing that we have, or not at all. */
  public enum Fit {
    STAGED,
    NEAR,
    SKIPPED
  }

  /** Words of the script, and for a place the id that they became. */
  public record Entered(Span words, Fit fit, String place) {}

  private final List<Entered> places = new ArrayList<>();
  private final List<Entered> directions = new ArrayList<>();
  private final List<Span> notes = new ArrayList<>();

  public void place(Span words, String id, Fit fit) {
    places.add(new Entered(words, fit, id));
  }

  /** Enters a direction or one clause of it, which is then reported in place of its sentence. */
  public void direction(Span words, Fit fit) {
    directions.add(new Entered(words, fit, ""));
  }

  /** Enters words that have no step: a remark, or what holds for the whole film. */
  public void note(Span words) {
    notes.add(words);
  }

  public List<Entered> places() {
    return List.copyOf(places);
  }

  public List<Entered> directions() {
    return List.copyOf(directions);
  }

  public List<Span> notes() {
    return List.copyOf(notes);
  }
}
