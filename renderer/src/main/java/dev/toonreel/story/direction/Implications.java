package dev.toonreel.story.direction;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.WordList;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what a clause must mean whatever its verb, by where someone or something goes. */
record Implications(Gloss gloss, Manners manners, Aims aims, Knowledge known) {
  /** Returns a meaning that overrules the verb's own. */
  Optional<Meaning> overruling(Optional<Meaning> own) {
    return rising(own)
        .or(() -> handing(own))
        .or(() -> extracting(own))
        .or(this::escorting)
        .or(
            () ->
                when(
                    gloss
                        .clause
                        .linked("into", "in")
                        .anyMatch(part -> part.head().key().matches("hug|embrace")),
                    Sense.GREET,
                    "hug"));
  }

  /** However one gets out of a chair or a bed, one stands up. */
  private Optional<Meaning> rising(Optional<Meaning> own) {
    return when(
            (isUnlistedOr(own, Sense.WALK, Sense.RUN, Sense.JUMP)
                    || gloss.clause.hasVerb(WordList.GAITS)
                    || (own.get().is(Sense.SIT, Sense.LIE)
                        && !own.get().names("off")
                        && !own.get().names("out")))
                && aims.directThings().findAny().isEmpty()
                && aims.linked(WordList.FROM).anyMatch(Nouns::isRestedOn)
                && aims.linked("to", "onto", "on").noneMatch(part -> part.is(WordList.GROUND)),
            Sense.STAND,
            "")
        .or(
            () ->
                when(
                    aims.linked("to")
                            .anyMatch(part -> part.isOwned() && part.head().key().equals("feet"))
                        && aims.objects().allMatch(part -> part.is(Part.SELF)),
                    Sense.STAND,
                    ""));
  }

  /** However a thing gets to someone, or into another's hand, it is given. */
  private Optional<Meaning> handing(Optional<Meaning> own) {
    return when(
        (isUnlistedOr(own, Sense.PUT, Sense.TOUCH, Sense.HOLD, Sense.TAKE)
                || own.get().value().equals("push")
                || aims.linked("into").anyMatch(part -> part.is(WordList.HANDS)))
            && aims.things().anyMatch(part -> part.is(Part.IT) || known.nouns().isPortable(part))
            && aims.whom(
                    Stream.concat(
                        aims.linked("to", "toward", "towards"),
                        aims.linked("in", "into", "on")
                            .filter(
                                part ->
                                    part.is(Part.BODY)
                                        && !(part.hasLink("on")
                                            && aims.things()
                                                .anyMatch(
                                                    thing ->
                                                        known
                                                            .nouns()
                                                            .garment(thing)
                                                            .isPresent())))))
                .isPresent(),
        Sense.GIVE,
        "");
  }

  /**
   * However a thing comes out of somewhere it is taken, and however a garment gets onto someone it
   * is worn.
   */
  private Optional<Meaning> extracting(Optional<Meaning> own) {
    return when(
            (own.isEmpty() || own.get().value().equals("pull"))
                && aims.directThings().anyMatch(known.nouns()::isPortable)
                && aims.linked("from", "out of").findAny().isPresent(),
            Sense.TAKE,
            "")
        .or(
            () ->
                when(
                    own.filter(each -> each.is(Sense.PUT)).isPresent()
                        && aims.directThings()
                            .anyMatch(part -> known.nouns().garment(part).isPresent())
                        && aims.linked("on", "onto", "around", "over")
                            .anyMatch(
                                part ->
                                    part.is(Part.BODY)
                                        && !part.is(WordList.HANDS)
                                        && !part.head().key().equals("lap")),
                    Sense.WEAR,
                    ""))
        .or(
            () ->
                when(
                    own.filter(each -> each.is(Sense.PUT) && !each.isParticular()).isPresent()
                        && gloss.clause.hasParticle("over", "across"),
                    Sense.GIVE,
                    ""));
  }

  /** One who leads or drags another somewhere goes there too. */
  private Optional<Meaning> escorting() {
    Clause clause = gloss.clause;
    return when(
        clause.hasVerb(WordList.ESCORTS)
            && !aims.hasThing()
            && aims.whom(aims.objects().filter(part -> !part.is(Part.BODY))).isPresent()
            && (clause.hasParticle(WordList.INWARD)
                || clause.hasParticle(WordList.OUTWARD)
                || clause.hasParticle("out")
                || manners.goes("on", "off")
                || aims.linked("to", "toward", "towards", "out of", "through")
                    .anyMatch(part -> part.is(Part.OPEN))),
        Sense.WALK,
        "");
  }

  /**
   * A gait is travel if it says where to; any other verb only if it plainly comes on or goes off.
   */
  Optional<Meaning> passage(Optional<Meaning> own) {
    Clause clause = gloss.clause;
    // Whatever one does "up to" something gets one there.
    boolean arrives =
        own.isEmpty()
            && clause.hasParticle("up", "over")
            && aims.linked("to").anyMatch(part -> !known.nouns().isAbstract(part));
    boolean crossesEdge =
        arrives
            || manners.goes("on", "off")
            || Stream.concat(aims.linked(WordList.INTO), aims.linked(WordList.OUT_OF))
                .anyMatch(known.nouns()::isHere)
            || aims.linked(WordList.BY_WAY_OF).anyMatch(part -> part.is(WordList.DOORWAYS))
            || ((clause.hasParticle("in")
                    || (clause.hasParticle("on") && clause.hasVerb(WordList.GAITS)))
                && gloss.actors.stream().noneMatch(known.referents()::isOn));
    boolean goes =
        clause.hasVerb(WordList.GAITS)
            ? crossesEdge
                || clause.hasParticle(WordList.OUTWARD)
                || clause.hasParticle("out", "along", "past")
                || (aims.linked(WordList.FROM).findAny().isPresent()
                    && gloss.actors.stream().noneMatch(known.referents()::isOn))
                || aims.linked(
                        "to", "toward", "towards", "across", "along", "onto", "on to", "behind",
                        "past", "down", "up")
                    .anyMatch(
                        part -> !part.mentions(WordList.MUSIC) && !known.nouns().isAbstract(part))
            : crossesEdge
                && (own.isEmpty()
                    || (clause.hasParticle("in")
                        && (manners.goes("left", "right")
                            || aims.linked("with").findAny().isPresent())
                        && own.get().is(Sense.DOES, Sense.USE, Sense.SOUND))
                    || (manners.goes("on", "off")
                        && own.get().is(Sense.SIT, Sense.LIE, Sense.DROP)))
                && !clause.is(Mode.PARTICIPLE)
                && !WordNet.VERBS.field(clause.typed()).equals("communication");
    return when(
        goes && aims.directThings().findAny().isEmpty(),
        own.filter(each -> each.is(Sense.JUMP)).isPresent() ? Sense.RUN : Sense.WALK,
        clause.verb().equals("back") ? "backwards" : "");
  }

  static boolean isUnlistedOr(Optional<Meaning> own, Sense... senses) {
    return own.isEmpty() || own.get().is(senses);
  }

  static Optional<Meaning> when(boolean so, Sense sense, String value) {
    return so ? Optional.of(Meaning.of(sense, value)) : Optional.empty();
  }
}
