package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Nouns.Picture;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what is done with a thing, or with a garment. */
record Handlings(Gloss gloss, Aims aims, Referents referents, Nouns nouns) {
  /** Reads a verb whose object is carried; {@code usual} stands in where it names none. */
  void handle(Act asked, String usual, Meaning meaning) {
    // What comes out of a pocket has not stood anywhere.
    Act act =
        asked == Act.TAKE && aims.linked(WordList.FROM).anyMatch(part -> part.is(WordList.POCKETS))
            ? Act.HOLD
            : asked;
    List<Nominal> things =
        aims.things()
            .filter(
                each ->
                    usual.isEmpty()
                        || !(meaning.needs().contains(each.head().key())
                            || meaning.needs().contains(each.head().verb())))
            .toList();
    Optional<Nominal> thing = object(act, usual, things);
    // One who "lets go" or "hangs up" does so with whatever is in hand.
    boolean implied =
        !usual.isEmpty()
            || (meaning.isParticular()
                && aims.objects().allMatch(part -> meaning.needs().contains(part.head().key()))
                && act != Act.TAKE
                && act != Act.HOLD);
    Picture picture =
        thing.isPresent()
            ? nouns.handled(thing.get()).orElse(null)
            : implied ? new Picture(usual, true, true) : null;
    if (picture == null) {
      gloss.skip(
          thing.isEmpty() ? "does not say what" : "names a thing that has no picture",
          "picks up a book");
    } else if (picture.portable()) {
      boolean had =
          thing.filter(Nominal::isOwned).isPresent()
              || gloss.clause.is(Mode.STATE)
              || gloss.clause.is(Mode.PARTICIPLE);
      How how =
          thing.isEmpty()
              ? How.ANY
              : had && !(meaning.is(Sense.PRODUCE) || act != asked) ? How.ALREADY : How.USUAL;
      gloss.deeds.add(aim(gloss.deed(act, picture.image()).done(how), things));
      gloss.near(!picture.exact());
    } else {
      aims.aimed(gloss.deed(Act.TOUCH, ""), aims.objects())
          .filter(each -> act != Act.HOLD)
          .ifPresentOrElse(
              gloss.deeds::add, () -> gloss.skip("names a thing too big to carry", "points at it"));
      gloss.near(true);
    }
  }

  /**
   * In "gives it the berry", the first of two objects is who gets it; in "drinks from the cup"
   * there is none.
   */
  private Optional<Nominal> object(Act act, String usual, List<Nominal> things) {
    return things.stream()
        .filter(each -> !each.is(Part.IT) || things.size() == 1 || act != Act.HAND)
        .filter(
            each ->
                usual.isEmpty()
                    || each.is(Part.IT)
                    || nouns.picture(each).isPresent()
                    || each.is(WordList.PORTIONS))
        .findFirst()
        .or(
            () ->
                aims.linked("with")
                    .filter(each -> act == Act.HAND && nouns.isPortable(each))
                    .findFirst())
        .or(
            () ->
                aims.linked(WordList.USED_FROM)
                    .filter(each -> (act == Act.USE || !usual.isEmpty()) && nouns.isPortable(each))
                    .findFirst());
  }

  /** What is eaten is gone, but not while it is still being eaten. */
  void finish() {
    if (gloss.has(Act.USE) && !gloss.clause.typed().endsWith("ing")) {
      gloss.add(Act.POCKET, "");
    }
  }

  private Deed aim(Deed deed, List<Nominal> things) {
    return switch (deed.verb()) {
      case TAKE ->
          deed.toward(
              giver(things).orElse(null), aims.where(aims.linked(WordList.FROM)).orElse(null));
      case PUT, DROP -> deed.toward(null, aims.where(aims.linked(WordList.PUT_ON)).orElse(null));
      case HAND, THROW ->
          deed.toward(
              aims.whom(aims.objectsOr(WordList.TOWARD))
                  .or(() -> aims.whom(aims.linked(WordList.UPON)))
                  .or(
                      () ->
                          referents
                              .creature(gloss.actors)
                              .filter(who -> things.size() > 1 && things.get(0).is(Part.IT)))
                  .orElse(null),
              aims.where(aims.linked(WordList.PUT_ON)).orElse(null));
      default -> deed;
    };
  }

  /** Finds whom a thing is taken from: "from Tom", "out of her hand", or "Tom's hat". */
  private Optional<Persona> giver(List<Nominal> things) {
    Stream<Nominal> owned =
        Stream.concat(
            aims.linked(WordList.FROM).filter(from -> from.is(Part.BODY)),
            things.stream().filter(each -> each.opensWith(Part.OWNER)));
    return aims.whom(aims.linked(WordList.FROM))
        .or(() -> owned.flatMap(each -> referents.owner(each, gloss.actors).stream()).findFirst());
  }

  void change(Sense sense) {
    if (!dress(
        sense == Sense.TAKE_OFF ? Act.TAKE_OFF : Act.WEAR,
        sense == Sense.DRESSED,
        aims.objectsOr(WordList.UPON))) {
      gloss.skip("names nothing in the wardrobe", "puts on a hat");
    }
  }

  /** Reads what is put on or taken off; with {@code already}, it is worn from the start. */
  boolean dress(Act act, boolean already, Stream<Nominal> phrases) {
    List<Deed> deeds =
        phrases
            .flatMap(part -> nouns.garment(part).stream())
            .map(item -> gloss.deed(act, item.id()).done(already ? How.ALREADY : How.USUAL))
            .toList();
    gloss.deeds.addAll(already ? 0 : gloss.deeds.size(), deeds);
    return !deeds.isEmpty();
  }
}
