package dev.toonreel.story.direction;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds what the verb of a clause about people means, by the phrase book and by what stands beside
 * it.
 */
record Construal(Gloss gloss, Manners manners, Aims aims, Knowledge known) {
  /** What an unlisted verb may be taken for without much risk of a wrong action. */
  private static final Set<Sense> SAFE =
      EnumSet.of(
          Sense.WALK,
          Sense.RUN,
          Sense.SNEAK,
          Sense.LOOK,
          Sense.DOES,
          Sense.MOOD,
          Sense.TAKE,
          Sense.THROW,
          Sense.USE,
          Sense.SPEAK,
          Sense.JUMP,
          Sense.SIT,
          Sense.TOUCH);

  /** WordNet's fields of verbs that no hand does. */
  private static final Set<String> UNSEEN =
      Set.of("cognition", "communication", "emotion", "stative", "social", "weather", "perception");

  /** With a part of the body as the subject, it is that part which moves. */
  Optional<Meaning> ofLimb(String limb) {
    Set<String> beside = new Beside(gloss, aims, known).words();
    Set<String> names = new HashSet<>(Words.stems(limb));
    names.add(known.book().usual(limb));
    beside.addAll(names);
    return known
        .book()
        .deed(
            gloss.clause.verb(),
            beside,
            meaning ->
                (!Collections.disjoint(meaning.needs(), names)
                    || meaning.is(Sense.MOOD)
                    || known.book().has(WordList.LIMB_MOVES, meaning.value())));
  }

  /** Finds what it does to one to be hit, thrown or woken, where nobody of the cast does it. */
  Optional<Meaning> ofPassive() {
    Set<String> beside = new Beside(gloss, aims, known).words();
    beside.add(gloss.clause.typed());
    return known
        .book()
        .deed("be", beside, meaning -> meaning.needs().contains(gloss.clause.typed()));
  }

  Optional<Meaning> ofVerb() {
    Set<String> beside = new Beside(gloss, aims, known).words();
    Optional<Meaning> own = known.book().deed(gloss.clause.verb(), beside, this::takesItsObject);
    Implications implied = new Implications(gloss, manners, aims, known);
    return implied
        .overruling(own)
        .or(
            () ->
                own.filter(
                    each ->
                        each.isParticular()
                            && !(each.is(Sense.SIT, Sense.LIE, Sense.DOES)
                                && manners.goes("on", "off"))))
        .or(() -> implied.passage(own))
        .or(() -> light(beside))
        .or(() -> onOneself(own))
        .or(() -> own)
        .or(() -> related(beside))
        .or(this::byField);
  }

  /**
   * One who "drops a coin into the jar" does not sit, nor is one who "snaps a pencil" only angry.
   */
  private boolean takesItsObject(Meaning meaning) {
    if (meaning.is(Sense.DOES)
        && aims.whom(aims.objects()).isPresent()
        && aims.linked("on", "in")
            .anyMatch(part -> part.is(Part.BODY) && meaning.names(part.head().key()))) {
      return false;
    } else if (meaning.is(Sense.STAND)
        && gloss.clause.hasVerb(WordList.GAITS)
        && aims.linked(WordList.ENTERED_TO).anyMatch(part -> !part.is(Part.BODY))) {
      return false;
    } else if (gloss.clause.hasParticle("out from")
        && meaning.isParticular()
        && !meaning.names("out")) {
      return false;
    }
    return !(meaning.is(Sense.SIT, Sense.LIE, Sense.STAND, Sense.MOOD, Sense.WAIT)
            || (meaning.is(Sense.WALK) && meaning.isParticular())
            || (meaning.is(Sense.LOOK, Sense.DOES)
                && meaning.names("head")
                && !meaning.names("something")))
        || aims.directThings()
            .noneMatch(
                part ->
                    !meaning.names(part.head().key())
                        && (known.nouns().isPortable(part)
                            || (part.is(Part.IT) && !meaning.names("it"))));
  }

  /** In "gives a little nod" and "lets out a sigh", the noun is the verb. */
  private Optional<Meaning> light(Set<String> beside) {
    if (!known.book().isLight(gloss.clause.verb(), beside)) {
      return Optional.empty();
    } else if (aims.directThings().count() > 1
        && aims.objects()
            .skip(1)
            .anyMatch(
                part ->
                    part.opensWith(Part.INDEFINITE)
                        && known.book().deed(part.head().key()).isPresent())
        && aims.objects().limit(1).anyMatch(part -> known.nouns().site(part).isPresent())) {
      // In "gives the box a shake", the box gets no gift.
      return Optional.of(
          new Meaning(
              Meaning.of(Sense.TOUCH, "").steps(),
              true,
              List.of("something", gloss.clause.verb())));
    }
    return aims.objects()
        .filter(part -> part.is(Part.OPEN) && !part.isOwned())
        .filter(
            part ->
                gloss.clause.verb().equals("do")
                    || part.is(WordList.GESTURES)
                    || Things.named(part.head().key()).filter(Thing::portable).isEmpty())
        .flatMap(part -> known.book().deed(part.head().key()).stream())
        .filter(
            meaning ->
                meaning.is(
                    Sense.DOES,
                    Sense.MOOD,
                    Sense.GREET,
                    Sense.TOUCH,
                    Sense.LOOK,
                    Sense.WAIT,
                    Sense.JUMP,
                    Sense.SOUND,
                    Sense.WALK,
                    Sense.SIT,
                    Sense.USE))
        .map(
            meaning ->
                new Meaning(
                    meaning.steps(), meaning.near(), List.of("something", gloss.clause.verb())))
        .findFirst()
        .or(() -> Implications.when(!manners.isEmpty() && !aims.hasThing(), Sense.SPEAK, ""));
  }

  /** Whatever is done to one's own nose or tie is shown as touching it. */
  private Optional<Meaning> onOneself(Optional<Meaning> own) {
    boolean handles =
        Implications.isUnlistedOr(own, Sense.TOUCH) || own.get().value().equals("pull");
    return aims.objectsOr("at")
        .filter(part -> part.link().isEmpty() || aims.directThings().findAny().isEmpty())
        .filter(
            part ->
                (part.isOwned() || (part.is(Part.BODY) && part.isBare()))
                    && aims.person(part).isEmpty()
                    && (handles
                        || (part.is(Part.BODY) && own.get().is(Sense.HOLD, Sense.TAKE, Sense.USE))))
        .flatMap(
            part ->
                known
                    .book()
                    .deed("touch", Set.copyOf(Words.stems(known.book().usual(part.head().key()))))
                    .stream())
        .filter(meaning -> meaning.is(Sense.DOES))
        .findFirst();
  }

  private Optional<Meaning> related(Set<String> beside) {
    PhraseBook book = known.book();
    String typed = gloss.clause.typed();
    return book.manner(typed)
        .filter(meaning -> meaning.is(Sense.MOOD))
        .or(
            () ->
                Optional.of(typed)
                    .filter(word -> book.verb(word).isEmpty())
                    .flatMap(book::nearestVerb)
                    .flatMap(verb -> book.deed(verb, beside))
                    .filter(
                        meaning ->
                            SAFE.contains(meaning.sense())
                                && !meaning.near()
                                && !(meaning.is(Sense.MOOD) && aims.hasThing()))
                    .map(Meaning::nearly));
  }

  /** Whatever is done to a thing, by a verb of handling or making, has a hand go to it. */
  private Optional<Meaning> byField() {
    boolean handled =
        aims.things().anyMatch(part -> part.is(Part.IT) || known.nouns().isSolid(part))
            && !UNSEEN.contains(WordNet.VERBS.field(gloss.clause.typed()));
    return Implications.when(
            handled
                && !gloss.clause.onlyStates()
                && !WordNet.VERBS
                    .bases(gloss.clause.typed().replaceFirst("^(?:un|re)(?=....)", ""))
                    .isEmpty(),
            Sense.TOUCH,
            "")
        .map(Meaning::nearly);
  }
}
