package dev.toonreel.story.direction;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Words;
import dev.toonreel.story.world.Moods;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Turns a clause about people into their deeds, by what the phrase book says of its verb. */
final class Doings {
  private static final String AT =
      "at|to|toward|towards|into|on|over|through|out|out of|up|down|across|in";
  private static final String ON =
      "on|onto|on to|upon|at|in|into|behind|beside|by|near|next to|under|beneath|opposite|across from|in front of|around|against";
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

  private final Gloss gloss;
  private final Clause clause;
  private final PhraseBook book;
  private final Library library;
  private final Manners manners;
  private final Aims aims;
  private final Journeys journeys;
  private final Handlings handlings;

  Doings(Gloss gloss, PhraseBook book, Library library, Referents referents, Nouns nouns) {
    this.gloss = gloss;
    this.clause = gloss.clause;
    this.book = book;
    this.library = library;
    this.manners = new Manners(clause, book);
    this.aims = new Aims(gloss, manners, referents, nouns);
    this.journeys = new Journeys(gloss, manners, aims, referents, nouns);
    this.handlings = new Handlings(gloss, aims, referents, nouns, library.wardrobe());
  }

  /** Reads the clause. With a part of the body as its subject, it is that part which moves. */
  void read(String part) {
    if (clause.is(Mode.UNREAL)) {
      gloss.skip("tells of something that does not happen", "waits");
      return;
    }
    boolean linking =
        !manners.isEmpty()
            && clause.verb().matches("be|look|sound|appear|get|grow|turn|go|")
            && clause.parts().stream().allMatch(manners::holds)
            && manners.way("left|right|off|on|center").isEmpty()
            && (clause.verb().matches("be|")
                || !clause.parts().isEmpty()
                || clause.manners().stream().anyMatch(word -> word.is(Part.MANNER)));
    manners
        .steps(linking)
        .filter(step -> step.sense() == Sense.MOOD)
        .limit(1)
        .forEach(step -> step(step, Meaning.of(Sense.MOOD, "")));
    gloss.near(manners.isNear());
    if (clause.is(Mode.STOPPED)) {
      gloss.deeds.add(gloss.deed(Act.MOOD, Moods.NEUTRAL));
    } else if (clause.verb().isEmpty()) {
      fragment(linking);
    } else if (!linking && !(clause.is(Mode.PASSIVE) && gloss.actors.isEmpty())) {
      meaning(part).ifPresentOrElse(this::perform, () -> gloss.skip("is not understood", ""));
    }
    if (!clause
            .verb()
            .matches("give|flash|hold|do|put|raise|bounce|jump|bob|hop|pace|walk|run|look")
        || gloss.deeds.stream()
            .noneMatch(deed -> deed.is(Act.MOVE, Act.WALK, Act.JUMP, Act.LOOK))) {
      manners
          .steps(linking)
          .filter(step -> step.sense() != Sense.MOOD)
          .forEach(step -> step(step, Meaning.of(step.sense(), step.value())));
    }
    if (gloss.fit == Ledger.Fit.SKIPPED && manners.isNear()) {
      gloss.deeds.clear();
    }
  }

  private void fragment(boolean linking) {
    gloss.off = !manners.way("off").isEmpty();
    if (clause.subjects().isEmpty()
        && clause.linked("to|at|toward|towards").isPresent()
        && clause.linked("to|at|toward|towards").filter(part -> part.is(Part.SELF)).isEmpty()) {
      regard(Act.LOOK, "");
    } else if (clause.linked("after").filter(part -> !part.is(Part.OPEN)).isPresent()) {
      journeys.follow(Meaning.of(Sense.FOLLOW, ""));
    } else if (clause.amount(Part.SECONDS).isPresent()) {
      gloss.deeds.add(gloss.deed(Act.WAIT, "").timed(clause.amount(Part.SECONDS), 1, 1));
    } else if (manners.pace() != 1 && clause.subjects().isEmpty()) {
      gloss.deeds.add(gloss.deed(Act.WAIT, "pace").timed(OptionalDouble.of(0), 1, manners.pace()));
    } else if (!linking && !gloss.off) {
      stay(Act.STAY);
    }
  }

  private Optional<Meaning> meaning(String part) {
    Set<String> beside = aims.beside(library.wardrobe());
    beside.addAll(Words.stems(part));
    Optional<Meaning> own = book.deed(clause.verb(), beside);
    if (!part.isEmpty()) {
      return own.filter(
          meaning ->
              meaning.needs().stream().anyMatch(Words.stems(part)::contains)
                  || meaning.is(Sense.MOOD)
                  || meaning.value().matches("slump|wag|flap|shiver|cower|flail"));
    }
    boolean particular =
        own.filter(
                meaning ->
                    meaning.needs().stream().anyMatch(word -> !PhraseBook.OBJECTS.contains(word)))
            .isPresent();
    return (particular ? own : light(beside).or(() -> own)).or(() -> related(beside));
  }

  /** In "gives a little nod" and "lets out a sigh", the noun is the verb. */
  private Optional<Meaning> light(Set<String> beside) {
    return aims.objects()
        .filter(
            part -> book.isLight(clause.verb(), beside) && part.is(Part.OPEN) && !part.isOwned())
        .filter(
            part ->
                clause.verb().equals("do")
                    || Things.named(part.head().key()).filter(Thing::portable).isEmpty()
                    || part.head().key().matches("bow|wave|smile|hug|wink|kiss"))
        .flatMap(
            part ->
                book.verb(part.head().key()).flatMap(verb -> book.deed(verb, Set.of())).stream())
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
                    Sense.WALK))
        .map(meaning -> new Meaning(meaning.steps(), meaning.near(), List.of("something")))
        .findFirst()
        .or(
            () ->
                Optional.of(Meaning.of(Sense.SPEAK, ""))
                    .filter(
                        none ->
                            !manners.isEmpty()
                                && book.isLight(clause.verb(), beside)
                                && aims.things().findAny().isEmpty()));
  }

  private Optional<Meaning> related(Set<String> beside) {
    if (book.verb(clause.typed()).isPresent()) {
      return Optional.empty();
    }
    return book.manner(clause.typed())
        .filter(meaning -> meaning.is(Sense.MOOD))
        .or(
            () ->
                book.nearestVerb(clause.typed())
                    .flatMap(verb -> book.deed(verb, beside))
                    .filter(meaning -> SAFE.contains(meaning.sense()) && !meaning.near())
                    .map(Meaning::nearly));
  }

  private void perform(Meaning meaning) {
    boolean bodily =
        meaning.is(Sense.WALK, Sense.RUN, Sense.JUMP, Sense.TOUCH)
            && meaning.needs().stream().allMatch(PhraseBook.OBJECTS::contains);
    if (bodily
        && aims.linked(meaning.is(Sense.TOUCH) ? "|" : "to|into")
            .anyMatch(aims.nouns()::isAbstract)) {
      gloss.skip("is a figure of speech, or cannot be shown", "");
      return;
    }
    gloss.near(meaning.near());
    meaning.steps().forEach(step -> step(step, meaning));
    if (gloss.deeds.stream().anyMatch(deed -> deed.is(Act.ENTER, Act.SIT, Act.STAND, Act.STAY))) {
      handlings.dress(Act.WEAR, true, "in");
    }
  }

  private void step(Meaning.Effect step, Meaning meaning) {
    String value = step.value();
    switch (step.sense()) {
      case ENTER -> journeys.enter(meaning);
      case EXIT -> journeys.exit(meaning);
      case WALK, RUN, SNEAK -> journeys.travel(meaning);
      case FOLLOW -> journeys.follow(meaning);
      case JUMP -> jump();
      case SIT, LIE ->
          gloss.deeds.add(
              placed(
                  gloss.deed(
                      step.sense() == Sense.SIT ? Act.SIT : Act.LIE,
                      clause.hasParticle("up") ? "up" : "")));
      case STAND -> stay(Act.STAND);
      case BE -> stay(Act.STAY);
      case LOOK -> regard(Act.LOOK, value);
      case FACE -> regard(Act.FACE, value);
      case POINT -> regard(Act.POINT, value);
      case TOUCH -> touch();
      case TAKE -> handlings.handle(Act.TAKE, value, meaning.needs());
      case PRODUCE, HOLD -> handlings.handle(Act.HOLD, value, meaning.needs());
      case PUT -> handlings.handle(Act.PUT, value, meaning.needs());
      case POCKET -> handlings.handle(Act.POCKET, value, meaning.needs());
      case GIVE -> handlings.handle(Act.HAND, value, meaning.needs());
      case THROW -> handlings.handle(Act.THROW, value, meaning.needs());
      case USE -> {
        handlings.handle(Act.USE, value, meaning.needs());
        // What is eaten is gone, but not what is bitten, or is still being eaten.
        if (clause.verb().matches("eat|gobble|devour|wolf|swallow")
            && !clause.typed().endsWith("ing")
            && gloss.deeds.stream().anyMatch(deed -> deed.is(Act.USE))) {
          gloss.deeds.add(gloss.deed(Act.POCKET, ""));
        }
      }
      case WEAR, TAKE_OFF, DRESSED -> {
        if (!handlings.dress(
            step.sense() == Sense.TAKE_OFF ? Act.TAKE_OFF : Act.WEAR,
            step.sense() == Sense.DRESSED,
            "|on|in|into")) {
          gloss.skip("names nothing in the wardrobe", "puts on a hat");
        }
      }
      case GREET ->
          gloss.deeds.add(
              gloss.deed(Act.GREET, value).toward(aims.whom("|with|around").orElse(null), null));
      case DOES -> move(value, meaning);
      case MOOD -> {
        gloss.deeds.removeIf(deed -> deed.is(Act.MOOD) && deed.what().equals(value));
        gloss.deeds.add(gloss.deed(Act.MOOD, value));
      }
      case EMOTE -> gloss.deeds.add(gloss.deed(Act.EMOTE, value));
      case SOUND -> gloss.deeds.add(gloss.deed(Act.SOUND, value));
      case WAIT ->
          gloss.deeds.add(gloss.deed(Act.WAIT, "").timed(clause.amount(Part.SECONDS), 1, 1));
      case VANISH -> gloss.deeds.add(gloss.deed(Act.VANISH, ""));
      case SPEAK -> speak();
      default -> gloss.skip("is a figure of speech, or cannot be shown", "");
    }
    if (step.sense() == Sense.MOOD && meaning.steps().size() == 1 && !meaning.value().isEmpty()) {
      aims.whom("at")
          .ifPresent(whom -> gloss.deeds.add(gloss.deed(Act.LOOK, "").toward(whom, null)));
    }
  }

  /** The line itself shows that someone speaks. */
  private void speak() {
    gloss.off = !manners.way("off").isEmpty();
    if (aims.linked("to").anyMatch(Nouns::isUs) || aims.whom("|to").isPresent()) {
      regard(Act.LOOK, "");
    }
  }

  private Deed placed(Deed deed) {
    return aims.aimed(deed, (clause.verb().matches("go|climb|crawl|get") ? "to|" : "") + ON)
        .orElse(deed);
  }

  private void stay(Act act) {
    Deed deed =
        placed(
            gloss.deed(
                act,
                clause.verb().equals("stand") && !clause.hasParticle("up")
                    ? manners.way("left|right|center")
                    : "up"));
    boolean there = deed.whom() != null || deed.where() != null;
    if (act == Act.STAND || (there && aims.objects().findAny().isEmpty())) {
      gloss.deeds.add(deed);
    } else if (clause.verb().equals("stop") && clause.parts().isEmpty()) {
      gloss.deeds.add(gloss.deed(Act.WAIT, "").timed(OptionalDouble.of(0.5), 1, 1));
    } else if (aims.linked("in|at").anyMatch(aims.nouns()::isHere)
        || clause.is(Mode.INVERTED)
        || (clause.parts().isEmpty() && clause.verb().isEmpty() && !clause.subjects().isEmpty())) {
      gloss.deeds.add(gloss.deed(Act.STAY, ""));
    } else if (!handlings.dress(Act.WEAR, true, "in")) {
      gloss.skip("describes, and nothing is done", "");
    }
  }

  private void jump() {
    if (clause.hasParticle("in|out|off|away") || !manners.way("on|off").isEmpty()) {
      journeys.travel(Meaning.of(Sense.RUN, ""));
    } else {
      gloss.deeds.add(gloss.deed(Act.JUMP, "").timed(OptionalDouble.empty(), times(), 1));
      gloss.near(!clause.parts().isEmpty());
    }
  }

  private int times() {
    return (int) Math.max(1, Math.min(10, clause.amount(Part.TIMES).orElse(1)));
  }

  private void regard(Act act, String way) {
    String side = manners.way("left|right");
    Deed deed = gloss.deed(act, "");
    gloss.deeds.add(
        aims.linked("|" + AT).anyMatch(Nouns::isUs)
            ? gloss.deed(act, "camera")
            : aims.aimed(deed, way.isEmpty() ? "|with|" + AT : "at|to")
                .filter(
                    aimed ->
                        aimed.where() == null
                            || !aimed.where().name().matches(".*(?:look|glance|contact)s?"))
                .orElse(gloss.deed(act, side.isEmpty() ? way : side)));
  }

  private void touch() {
    aims.aimed(gloss.deed(Act.TOUCH, ""), "|on|at|for|into|with")
        .ifPresentOrElse(
            gloss.deeds::add, () -> gloss.skip("does not say what", "touches the screen"));
  }

  /** "Spins" is a move, but "spins the wheel" is not that move. */
  private void move(String id, Meaning meaning) {
    if (meaning.needs().isEmpty()
        && aims.things().anyMatch(part -> part.link().isEmpty())
        && library.find(Kind.MOVE, id).filter(Pack::builtIn).isPresent()) {
      gloss.skip("is not understood", "");
    } else if (library.find(Kind.MOVE, id).isEmpty() && !library.isPath(Kind.MOVE, id)) {
      gloss.skip("asks for a move that no pack has", "");
    } else {
      Persona whom = aims.whom("at|to").orElse(null);
      if (whom != null || aims.objects().anyMatch(part -> part.text().matches("goodbye|bye"))) {
        gloss.deeds.add(gloss.deed(Act.FACE, "").toward(whom, null));
      }
      gloss.deeds.add(
          gloss.deed(Act.MOVE, id).timed(clause.amount(Part.SECONDS), times(), manners.pace()));
    }
  }
}
