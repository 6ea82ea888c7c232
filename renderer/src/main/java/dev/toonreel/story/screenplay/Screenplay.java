package dev.toonreel.story.screenplay;

import java.util.List;

/**
 * A script as its writer meant it, whatever its layout. The words of its directions are not yet
 * understood. Every piece knows where it stands in the writer's file.
 */
public record Screenplay(Company cast, List<Element> elements) {
  /** One thing that a script holds. Elements play one after another. */
  public sealed interface Element {}

  /** Opens a scene, which lasts until the next. */
  public record Heading(Span place) implements Element {}

  /** What someone says, and the directions in brackets that go with it. */
  public record Speech(Persona who, List<Span> brackets, Span text) implements Element {}

  /** What happens. */
  public record Direction(Span words) implements Element {}

  /** What a header asks for, at this moment or of the whole film. */
  public record Cue(Header header, Span label, Span value) implements Element {}
}
