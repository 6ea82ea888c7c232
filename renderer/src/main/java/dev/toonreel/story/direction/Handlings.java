package dev.toonreel.story.direction;

import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Likenesses.Picture;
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
        asked == Act.TAKE
                && Stream.concat(aims.linked(WordList.FROM), aims.linked("in"))
                    .anyMatch(part -> part.is(WordList.POCKETS))
            ? Act.HOLD
            : asked == Act.PUT
                    && aims.linked("in", "into")
                        .anyMatch(
                            part ->
                                part.isOwned()
                                    && part.is(WordList.POCKETS)
                                    && aims.person(part).isEmpty())
                ? Act.POCKET
                : asked;
    List<Nominal> things =
        aims.things()
            .flatMap(
                each ->
                    !usual.isEmpty() && meaning.names(each.head().key())
                        ? each.whole().stream()
                        : Stream.of(each))
            .toList();
    // The thing of "reaches for a cup" has a link, which is part of the phrase.
    Optional<Nominal> thing =
        object(act, usual, things)
            .or(
                () ->
                    aims.linked("for", "with", "through", "over", "at", "to")
                        .filter(
                            each ->
                                things.isEmpty()
                                    && each.is(Part.OPEN, Part.IT)
                                    && meaning.needs().contains(each.link()))
                        .findFirst());
    if (thing.isEmpty()
        && usual.isEmpty()
        && (act == Act.TAKE || act == Act.HOLD)
        && touch(
            aims.objects().filter(part -> part.is(Part.BODY) || aims.person(part).isPresent()))) {
      return;
    }
    if (thing.isEmpty()
        && !usual.isEmpty()
        && things.stream().anyMatch(nouns::isAbstract)
        && meaning.needs().isEmpty()
        && !usual.equals("book")) {
      gloss.skip("is a figure of speech, or cannot be shown", "");
      return;
    }
    // One who "lets go" or "hangs up" does so with whatever is in hand.
    boolean implied =
        !usual.isEmpty()
            || (meaning.isParticular()
                && aims.objects().allMatch(part -> meaning.needs().contains(part.head().key()))
                && act != Act.TAKE
                && act != Act.HOLD);
    if (thing.isEmpty()
        && usual.equals(nouns.latestLike(usual))
        && Things.named(usual).filter(food -> food.use() == Use.EAT).isPresent()
        && gloss.actors.stream().noneMatch(referents::isHuman)) {
      // A rabbit that munches has no sandwich.
      gloss.add(Act.MOVE, "peck");
      gloss.near(true);
      return;
    }
    Picture picture =
        thing.isPresent()
            ? nouns.handled(thing.get()).orElse(null)
            : implied ? new Picture(nouns.latestLike(usual), true, true) : null;
    if (picture == null
        && act != Act.HAND
        && act != Act.HOLD
        && thing.filter(nouns::isSolid).isPresent()) {
      gloss.add(Act.MOVE, Gestures.BUSY);
      gloss.near(true);
    } else if (picture == null) {
      gloss.skip(
          thing.isEmpty() ? "does not say what" : "names a thing that has no picture",
          "picks up a book");
    } else if (picture.portable()
        || (act != Act.TAKE
            && act != Act.USE
            && !meaning.is(Sense.PRODUCE)
            && picture.exact()
            && thing
                .filter(
                    each ->
                        !each.is(WordList.FIXTURES)
                            && !(Nouns.isFurniture(each) && !each.opensWith(Part.INDEFINITE)))
                .isPresent())) {
      boolean had =
          thing.filter(Nominal::isOwned).isPresent()
              || gloss.clause.is(Mode.STATE)
              || gloss.clause.is(Mode.PARTICIPLE);
      How how =
          thing.isEmpty()
              ? How.ANY
              : thing.get().is(Part.IT, Part.THEY) && !had
                  ? How.SAME
                  : had && !(meaning.is(Sense.PRODUCE) || act != asked) ? How.ALREADY : How.USUAL;
      gloss.deeds.add(aim(gloss.deed(act, picture.image()).done(how), things));
      gloss.near(!picture.exact());
    } else if (!touch(thing.stream())) {
      gloss.skip("names a thing too big to carry", "points at it");
    }
  }

  private boolean touch(Stream<Nominal> phrases) {
    Optional<Deed> deed = aims.aimed(gloss.deed(Act.TOUCH, ""), phrases.map(aims::whole));
    deed.ifPresent(gloss.deeds::add);
    gloss.near(deed.isPresent());
    return deed.isPresent();
  }

  /** Has the verb's object move, as one that is knocked over does. */
  void upset(Act act, String antic) {
    aims.things()
        .limit(1)
        .flatMap(part -> nouns.site(part).stream())
        .filter(site -> !site.image().isEmpty() && !site.is(WordList.FIXTURES) && site.portable())
        .forEach(
            site -> gloss.deeds.add(Deed.of(act, site.image(), null, gloss.at).playing(antic)));
  }

  /**
   * In "gives it the berry", the first of two objects is who gets it; in "drinks from the cup"
   * there is none.
   */
  private Optional<Nominal> object(Act act, String usual, List<Nominal> things) {
    return things.stream()
        .filter(each -> !each.is(Part.IT, Part.THEY) || things.size() == 1 || act != Act.HAND)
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
                    .filter(
                        each ->
                            (act == Act.USE || !usual.isEmpty())
                                && (nouns.isPortable(each) || each.is(Part.IT)))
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
                  .or(() -> referents.partner(gloss.actors).filter(who -> deed.is(Act.HAND)))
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
    Persona wearer =
        already
            ? null
            : aims.whom(aims.linked("on", "onto", "around", "over"))
                .or(
                    () ->
                        aims.things()
                            .filter(
                                part ->
                                    part.isOwned()
                                        && (part.opensWith(Part.OWNER)
                                            || gloss.actors.stream()
                                                .noneMatch(who -> referents.mayOwn(who, part))))
                            .flatMap(part -> referents.owner(part, gloss.actors).stream())
                            .findFirst())
                .filter(who -> !gloss.actors.contains(who))
                .orElse(null);
    List<Deed> deeds =
        phrases
            .flatMap(part -> nouns.garment(part).stream())
            .map(
                item ->
                    gloss
                        .deed(act, item.id())
                        .done(already ? How.ALREADY : How.USUAL)
                        .toward(wearer, null))
            .toList();
    if (wearer != null && !deeds.isEmpty()) {
      gloss.deeds.add(gloss.deed(Act.TOUCH, "").toward(wearer, null));
    }
    deeds.forEach(deed -> nouns.wear(deed.what()));
    gloss.deeds.addAll(already ? 0 : gloss.deeds.size(), deeds);
    return !deeds.isEmpty();
  }
}
