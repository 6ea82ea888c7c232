package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.world.Moods;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Turns a clause about people into their deeds. */
final class Doings {
  private final Gloss gloss;
  private final Clause clause;
  private final PhraseBook book;
  private final Manners manners;
  private final Aims aims;
  private final Construal construal;
  private final Journeys journeys;
  private final Handlings handlings;
  private final Stances stances;
  private final Gestures gestures;

  Doings(Gloss gloss, Knowledge known) {
    this.gloss = gloss;
    this.clause = gloss.clause;
    this.book = known.book();
    this.manners = new Manners(clause, known.book());
    this.aims = new Aims(gloss, manners, known.referents(), known.nouns());
    this.construal = new Construal(gloss, manners, aims, known);
    this.journeys = new Journeys(gloss, manners, aims, known.referents(), known.nouns());
    this.handlings = new Handlings(gloss, aims, known.referents(), known.nouns());
    this.stances = new Stances(gloss, manners, aims, handlings);
    this.gestures = new Gestures(gloss, manners, aims, known.library());
  }

  /** Reads the clause, whose subject may be a part of the body. */
  void read(Optional<String> limb) {
    if (clause.is(Mode.UNREAL)) {
      gloss.skip("tells of something that does not happen", "waits");
      return;
    }
    boolean describes = onlyDescribes();
    manners
        .steps(describes)
        .filter(step -> step.sense() == Sense.MOOD)
        .limit(1)
        .forEach(this::step);
    gloss.near(manners.isNear());
    Optional<Meaning> meaning = Optional.empty();
    if (clause.is(Mode.STOPPED)) {
      gloss.add(Act.MOOD, Moods.NEUTRAL);
    } else if (clause.verb().isEmpty()) {
      fragment(describes);
    } else if (!describes) {
      meaning = limb.isPresent() ? construal.ofLimb(limb.get()) : construal.ofVerb();
      meaning.ifPresentOrElse(
          clause.is(Mode.ATTEMPTED) ? this::attempt : this::perform,
          () -> gloss.skip("is not understood", ""));
    }
    // The manner of "gives a thumbs up" is part of its phrase.
    if (meaning
        .filter(each -> each.is(Sense.DOES, Sense.LOOK) && manners.shares(each.needs()))
        .isEmpty()) {
      manners.steps(describes).filter(step -> step.sense() != Sense.MOOD).forEach(this::step);
    }
    stances.abed();
    gloss.off |=
        (clause.verb().isEmpty()
                || meaning.filter(each -> each.is(Sense.SPEAK, Sense.MOOD)).isPresent())
            && clause.subjects().isEmpty()
            && aims.linked("from").anyMatch(aims.nouns()::isHere);
    if (gloss.fit == Fit.SKIPPED && manners.isNear()) {
      gloss.deeds.clear();
    }
  }

  /** Reads a passive clause that names nobody of the cast as its agent. */
  void suffer() {
    Optional<Meaning> meaning =
        construal
            .ofPassive()
            .filter(each -> !clause.is(Mode.UNREAL))
            .or(() -> book.nearestMood(clause.typed()).filter(each -> !clause.is(Mode.UNREAL)));
    meaning.ifPresentOrElse(this::perform, () -> gloss.skip("does not say who does it", ""));
  }

  /** What is only tried is seen, so long as it changes nothing. */
  private void attempt(Meaning meaning) {
    if (meaning.is(Sense.TAKE, Sense.HOLD, Sense.TOUCH) && aims.hasThing()) {
      perform(Meaning.of(Sense.TOUCH, "").nearly());
    } else if (meaning.is(Sense.DOES, Sense.MOOD, Sense.LOOK, Sense.USE)) {
      perform(new Meaning(meaning.steps().subList(0, 1), true, meaning.needs()));
    } else {
      gloss.skip("tells of something that does not happen", "waits");
    }
  }

  /** Tells whether it says only how someone is: "looks worried", "nervous". */
  private boolean onlyDescribes() {
    return !manners.isEmpty()
        && (clause.verb().isEmpty()
            || clause.hasVerb(WordList.SEEMING)
            || clause.hasVerb(WordList.BECOMING))
        && clause.parts().stream().allMatch(manners::holds)
        && !manners.goes("left", "right", "center", "on", "off")
        && (clause.onlyStates()
            || !clause.parts().isEmpty()
            || clause.manners().stream().anyMatch(word -> word.is(Part.MANNER)));
  }

  private void fragment(boolean describes) {
    gloss.off = manners.goes("off");
    boolean nameless = clause.subjects().isEmpty();
    if (clause.words().stream()
        .allMatch(word -> word.is(Part.FILLER) || word.key().equals("together"))) {
      return;
    } else if (nameless && clause.linked(WordList.LOOKED_AT).anyMatch(Nouns::isUs)) {
      gloss.add(Act.LOOK, "camera");
    } else if (nameless
        && clause
            .linked(WordList.TOWARD)
            .anyMatch(
                part ->
                    !part.is(Part.SELF)
                        && (Nouns.isUs(part)
                            || aims.person(part).isPresent()
                            || !aims.nouns().isAbstract(part)))) {
      gestures.regard(Act.LOOK, "");
    } else if (nameless
        && clause.joint() != Part.AND
        && clause.words().size() == 1
        && clause.words().get(0).key().matches("up|down|left|right")) {
      // As in "looks left, then right".
      gloss.add(Act.LOOK, clause.words().get(0).key());
    } else if (clause.linked("after").anyMatch(part -> !part.is(Part.OPEN))) {
      journeys.follow(Meaning.of(Sense.FOLLOW, ""));
    } else if (clause.amount(Part.SECONDS).isPresent()) {
      gloss.pause(clause.amount(Part.SECONDS));
    } else if (manners.pace() != 1 && nameless) {
      gloss.deeds.add(gloss.deed(Act.WAIT, "pace").timed(OptionalDouble.of(0), 1, manners.pace()));
    } else if (!describes
        && !gloss.off
        && aims.linked("from").findAny().isEmpty()
        && (manners.isEmpty() || !nameless)) {
      stances.stay(Act.STAY, false);
    }
  }

  private void perform(Meaning meaning) {
    Stream<Nominal> goals = meaning.is(Sense.TOUCH) ? aims.objects() : aims.linked("to", "into");
    if (meaning.is(Sense.WALK, Sense.RUN, Sense.JUMP, Sense.TOUCH)
        && !meaning.isParticular()
        && !(meaning.is(Sense.WALK, Sense.RUN)
            && aims.linked("into").findAny().isPresent()
            && gloss.actors.stream().noneMatch(aims.referents()::isOn))
        && goals
            .limit(1)
            .anyMatch(
                part ->
                    aims.nouns().isAbstract(part)
                        && !(meaning.near() && part.is(WordList.VAGUE)))) {
      gloss.skip("is a figure of speech, or cannot be shown", "");
      return;
    }
    gloss.near(meaning.near());
    // A dog that barks is heard, and a sergeant who barks is angry.
    boolean figurative =
        meaning.is(Sense.SOUND) && meaning.rest().filter(rest -> rest.is(Sense.MOOD)).isPresent();
    boolean human = gloss.actors.stream().allMatch(aims.referents()::isHuman);
    for (Meaning.Effect step : meaning.steps()) {
      if (gloss.fit != Fit.SKIPPED && !(figurative && human == (step.sense() == Sense.SOUND))) {
        step(step, meaning);
      }
    }
    if (meaning.is(Sense.MOOD) && meaning.steps().size() == 1) {
      gestures.heed(meaning);
    }
    if (meaning.is(Sense.DOES, Sense.USE, Sense.MOOD, Sense.PRODUCE) && gloss.fit != Fit.SKIPPED) {
      stances.settleFirst(meaning);
    }
    if (gloss.has(Act.ENTER, Act.SIT, Act.STAND, Act.STAY)) {
      handlings.dress(Act.WEAR, true, aims.linked("in"));
    }
    aims.things()
        .filter(part -> part.is(Part.OPEN) && !meaning.names(part.head().key()))
        .findFirst()
        .ifPresent(aims.nouns()::mention);
    if (meaning.value().equals("present") && meaning.names("hand")) {
      aims.nouns().remember(new Feature("", List.of("hand"), "", false));
    }
  }

  private void step(Meaning.Effect step) {
    // A manner says how someone is, whatever the verb's object.
    step(step, new Meaning(List.of(step), false, List.of(clause.verb())));
  }

  private void step(Meaning.Effect step, Meaning meaning) {
    String value = step.value();
    switch (step.sense()) {
      case ENTER -> journeys.enter(meaning);
      case EXIT -> journeys.exit(meaning);
      case WALK, RUN, SNEAK -> journeys.travel(meaning);
      case FOLLOW -> journeys.follow(meaning);
      case VANISH -> {
        if (value.isEmpty()) {
          journeys.vanish(meaning);
        } else {
          handlings.upset(Act.REMOVE, value);
        }
      }
      case STIR -> handlings.upset(Act.STIR, value);
      case APPEAR -> handlings.upset(Act.APPEAR, value);
      case JUMP -> gestures.jump();
      case SIT -> stances.settle(Act.SIT);
      case LIE -> stances.settle(Act.LIE);
      case STAND -> stances.stay(Act.STAND, false);
      case BE -> stances.stay(Act.STAY, meaning.steps().size() > 1);
      case LOOK -> gestures.look(value, meaning);
      case FACE -> gestures.regard(Act.FACE, value);
      case POINT -> gestures.regard(Act.POINT, value);
      case TOUCH -> gestures.touch(meaning);
      case DOES -> gestures.move(value, meaning);
      case SPEAK -> gestures.speak();
      case GREET ->
          gloss.deeds.add(
              gloss
                  .deed(Act.GREET, value)
                  .toward(
                      aims.whom(aims.objectsOr("with", "around"))
                          .or(() -> aims.referents().partner(gloss.actors))
                          .orElse(null),
                      null));
      case TAKE -> handlings.handle(Act.TAKE, value, meaning);
      case PRODUCE, HOLD -> handlings.handle(Act.HOLD, value, meaning);
      case PUT -> handlings.handle(Act.PUT, value, meaning);
      case DROP -> handlings.handle(Act.DROP, value, meaning);
      case POCKET -> handlings.handle(Act.POCKET, value, meaning);
      case GIVE -> handlings.handle(Act.HAND, value, meaning);
      case THROW -> handlings.handle(Act.THROW, value, meaning);
      case USE -> handlings.handle(Act.USE, value, meaning);
      case FINISH -> handlings.finish();
      case WEAR, TAKE_OFF, DRESSED -> handlings.change(step.sense());
      case MOOD -> {
        gloss.deeds.removeIf(deed -> deed.is(Act.MOOD) && deed.what().equals(value));
        gloss.add(Act.MOOD, value);
      }
      case EMOTE -> gloss.add(Act.EMOTE, value);
      case SOUND -> gloss.add(Act.SOUND, value);
      case WAIT -> gloss.pause(clause.amount(Part.SECONDS));
      case LIGHTS -> gloss.cue(Header.CAMERA, "lights", value);
      default -> gloss.skip("is a figure of speech, or cannot be shown", "");
    }
  }
}
