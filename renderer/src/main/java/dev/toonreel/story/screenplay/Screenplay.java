package dev.toonreel.story.screenplay;

import dev.toonreel.story.words.Layout;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A script as its writer meant it, whatever its layout. The words of its directions are not yet
 * understood. Every piece knows where it stands in the writer's file.
 */
public record Screenplay(Layout layout, Company cast, List<Element> elements) {
  /** One thing that a script holds. Elements play one after another. */
  public sealed interface Element {}

  /**
   * Opens a scene, which lasts until the next.
   *
   * @param words the place, time and weather as typed, without a scene's number; may be empty
   * @param isPlace false for a scene's title, which may or may not name a place
   */
  public record Heading(Span words, boolean isPlace) implements Element {}

  /**
   * What someone says.
   *
   * @param who several if they speak together
   * @param brackets the directions that go with it
   * @param time where the recording has it, if the script says
   */
  public record Speech(
      List<Persona> who,
      List<Span> brackets,
      Span text,
      Voicing voicing,
      Join join,
      Optional<TimeStamp> time)
      implements Element {
    public static Speech of(List<Persona> who, List<Span> brackets, Span text) {
      return new Speech(who, brackets, text, Voicing.SEEN, Join.NEW, Optional.empty());
    }

    public Speech saying(List<Span> directions, Span words) {
      return new Speech(who, directions, words, voicing, join, time);
    }
  }

  /** Where a voice comes from: the stage, just off it, or nowhere in the scene. */
  public enum Voicing {
    SEEN,
    OFF,
    OVER
  }

  /** How a speech follows the one before: afresh, as its rest after a direction, or at once. */
  public enum Join {
    NEW,
    REST,
    OVERLAPS
  }

  /** Seconds from the start of a recording. Only subtitles give an end. */
  public record TimeStamp(double start, OptionalDouble end) {}

  /** What happens. Where it names nobody, it is about whoever last spoke or acted. */
  public record Direction(Span words) implements Element {}

  /** What a header asks for, at this moment or of the whole film. */
  public record Cue(Header header, Span label, Span value) implements Element {}

  /** What is no part of the film: a remark, an unknown header, the chat round a script. */
  public record Note(Span words) implements Element {}

  /** Returns the elements of one kind, in order. */
  public <T extends Element> Stream<T> all(Class<T> kind) {
    return elements.stream().filter(kind::isInstance).map(kind::cast);
  }

  public Screenplay with(List<Element> others) {
    return new Screenplay(layout, cast, others);
  }
}
