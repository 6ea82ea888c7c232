package dev.toonreel.story.words;

import dev.toonreel.source.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a phrase book says that some words mean.
 *
 * @param steps each a kind and perhaps a value, as {@code does nod} has
 * @param near whether that is only the closest thing to them
 * @param needs the words beside the verb that its phrase asks for
 */
public record Meaning(List<Effect> steps, boolean near, List<String> needs) {
  /** The kinds of step that a phrase book may name. */
  public enum Sense {
    ENTER,
    EXIT,
    WALK,
    RUN,
    SNEAK,
    FOLLOW,
    JUMP,
    SIT,
    LIE,
    STAND,
    BE,
    LOOK,
    FACE,
    POINT,
    TOUCH,
    TAKE,
    PRODUCE,
    HOLD,
    PUT,
    DROP,
    POCKET,
    GIVE,
    THROW,
    USE,
    FINISH,
    WEAR,
    TAKE_OFF,
    DRESSED,
    GREET,
    DOES,
    MOOD,
    EMOTE,
    SOUND,
    WAIT,
    SPEAK,
    LIGHT,
    SKIP,
    QUICKLY,
    SLOWLY,
    WAY,
    APPEAR,
    VANISH,
    STIR,
    NOISE,
    READ,
    SHOT,
    FADE,
    TRANSITION,
    LIGHTS,
    WEATHER,
    TIME
  }

  /** One step of a meaning; its value may be empty. */
  public record Effect(Sense sense, String value) {}

  public static Meaning of(Sense sense, String value) {
    return new Meaning(List.of(new Effect(sense, value)), false, List.of());
  }

  /** Reads a key such as {@code mood angry, does stomp}. */
  static List<Effect> parts(Node.Scalar key) {
    return Stream.of(key.name().split(",", -1))
        .map(step -> (step.strip() + " ").split(" ", 2))
        .map(
            step ->
                new Effect(
                    new Node.Scalar(step[0], true, key.at()).oneOf("step", Sense.class),
                    step[1].strip()))
        .toList();
  }

  public Sense sense() {
    return steps.get(0).sense();
  }

  public String value() {
    return steps.get(0).value();
  }

  public boolean is(Sense... senses) {
    return List.of(senses).contains(sense());
  }

  /** Tells whether its phrase asks for more than an object. */
  public boolean isParticular() {
    return !PhraseBook.OBJECTS.containsAll(needs);
  }

  public Meaning nearly() {
    return new Meaning(steps, true, needs);
  }

  /** Returns what is left of it after its first step. */
  public Optional<Meaning> rest() {
    return steps.size() > 1
        ? Optional.of(new Meaning(steps.subList(1, steps.size()), near, needs))
        : Optional.empty();
  }

  /** Tells whether its phrase has a word, in any form. */
  public boolean names(String word) {
    return Words.stems(word).stream().anyMatch(needs::contains);
  }
}
