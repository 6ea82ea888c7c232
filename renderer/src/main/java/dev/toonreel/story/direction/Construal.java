package dev.toonreel.story.direction;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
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
import java.util.stream.Stream;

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
    Set<String> beside = beside();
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
    Set<String> beside = beside();
    beside.add(gloss.clause.typed());
    return known
        .book()
        .deed("be", beside, meaning -> meaning.needs().contains(gloss.clause.typed()));
  }

  Optional<Meaning> ofVerb() {
    Set<String> beside = beside();
    Optional<Meaning> own = known.book().deed(gloss.clause.verb(), beside, this::takesItsObject);
    return rising(own)
        .or(() -> handing(own))
        .or(() -> extracting(own))
        .or(this::escorting)
        .or(
            () ->
                own.filter(
                    each ->
                        each.isParticular()
                            && !(each.is(Sense.SIT, Sense.LIE, Sense.DOES)
                                && manners.goes("on", "off"))))
        .or(() -> passage(own))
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
    if (meaning.is(Sense.STAND)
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

  private static boolean isUnlistedOr(Optional<Meaning> own, Sense... senses) {
    return own.isEmpty() || own.get().is(senses);
  }

  private static Optional<Meaning> when(boolean so, Sense sense, String value) {
    return so ? Optional.of(Meaning.of(sense, value)) : Optional.empty();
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
                        aims.linked("in", "into").filter(part -> part.is(Part.BODY))))
                .isPresent(),
        Sense.GIVE,
        "");
  }

  /**
   * A gait is travel if it says where to; any other verb only if it plainly comes on or goes off.
   */
  private Optional<Meaning> passage(Optional<Meaning> own) {
    Clause clause = gloss.clause;
    boolean crossesEdge =
        manners.goes("on", "off")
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
        .or(() -> when(!manners.isEmpty() && !aims.hasThing(), Sense.SPEAK, ""));
  }

  /** Whatever is done to one's own nose or tie is shown as touching it. */
  private Optional<Meaning> onOneself(Optional<Meaning> own) {
    boolean handles = isUnlistedOr(own, Sense.TOUCH) || own.get().value().equals("pull");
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
    return when(
            handled
                && !gloss.clause.onlyStates()
                && !WordNet.VERBS
                    .bases(gloss.clause.typed().replaceFirst("^(?:un|re)(?=....)", ""))
                    .isEmpty(),
            Sense.TOUCH,
            "")
        .map(Meaning::nearly);
  }

  /** Returns the words beside the verb, as the phrase book asks for them. */
  private Set<String> beside() {
    Clause clause = gloss.clause;
    Set<String> words = new HashSet<>();
    for (Nominal part : clause.parts()) {
      if (part.isEmpty()
          || !part.hasLink(WordList.DETACHED)
          || !aims.hasThing()
          || (part.hasLink("under") && part.is(Part.BODY))) {
        add(part, words);
      }
    }
    clause.manners().stream()
        .filter(
            word ->
                word.is(Part.MANNER)
                    && (clause.parts().stream().noneMatch(part -> part.is(Part.OPEN))
                        || known
                            .book()
                            .manner(word.key())
                            .filter(each -> each.is(Sense.DOES))
                            .isEmpty()))
        .flatMap(word -> Stream.of(word.key().split(" ", -1)))
        .forEach(word -> words.addAll(Words.stems(word)));
    if (clause.parts().isEmpty() && clause.hasVerb(WordList.ELLIPTIC)) {
      words.add(known.nouns().latestImage());
    }
    // "Turns pale" has no object.
    boolean turns = clause.verb().equals("turn");
    if (aims.things()
        .anyMatch(
            part ->
                (part.link().isEmpty() && !(turns && part.isBare()))
                    || part.is(Part.IT)
                    || (known.nouns().picture(part).isPresent() && !Nouns.isRestedOn(part)))) {
      words.add("something");
    }
    List<Nominal> named =
        aims.objectsOr(WordList.RESTED_ON)
            .filter(part -> !part.is(Part.BODY) && aims.person(part).isEmpty())
            .toList();
    if (named.size() == 1 && known.nouns().garment(named.get(0)).isPresent()) {
      words.add("garment");
    }
    return words;
  }

  private void add(Nominal part, Set<String> words) {
    if (part.isEmpty() || !part.hasLink("on") || !gloss.clause.hasVerb(WordList.BARE)) {
      words.addAll(List.of(part.link().split(" ", -1)));
    }
    part.words().stream()
        .filter(word -> !word.is(Part.NAME))
        .forEach(word -> words.addAll(Words.stems(word.is(Part.SELF) ? "self" : word.key())));
    if (part.isObject()
        && known
            .nouns()
            .site(part)
            .map(Feature::image)
            .flatMap(Things::named)
            .filter(thing -> thing.use() == Use.READ)
            .isPresent()
        && gloss.clause.verb().equals("open")) {
      words.add("book");
    }
    if (part.is(Part.BODY)) {
      words.add(known.book().usual(part.head().key()));
    } else if (part.is(Part.IT, Part.THEY)) {
      known
          .nouns()
          .site(part)
          .ifPresent(site -> words.add(site.image().isEmpty() ? site.name() : site.image()));
    }
    if ((part.isObject() || part.hasLink("after") || (part.hasLink("to") && aims.hasThing()))
        && !part.is(Part.BODY)
        && aims.person(part).isPresent()) {
      words.add("someone");
    }
  }
}
