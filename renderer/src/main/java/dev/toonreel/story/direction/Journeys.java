package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.world.Spacing;
import java.util.Optional;

/** Reads where a verb of travel goes: in, out, or to somewhere on the stage. */
record Journeys(Gloss gloss, Manners manners, Aims aims, Referents referents, Nouns nouns) {
  static final String TOWARDS =
      "to|toward|towards|behind|beside|near|next to|close to|in front of|onto|on to|into|for|under|around|round|between|up|past";
  private static final String MEASURES =
      "(?:.* )?(?:way|steps?|circles?|laps?|paces?|distance|stairs|lengths?)";

  /** Reads a verb that may be any of the three. */
  void travel(Meaning meaning) {
    Clause clause = gloss.clause;
    boolean on = gloss.actors.stream().anyMatch(referents::isOn);
    boolean here = aims.linked("into|in to|inside|onto").anyMatch(nouns::isHere);
    boolean door =
        aims.linked("through|in|out|out of|by")
            .anyMatch(part -> part.head().key().matches("door(?:way)?s?|gates?|window|entrance"));
    boolean away =
        clause.hasParticle("off|away|outside|home|upstairs|downstairs|outdoors|away from")
            || !manners.way("off").isEmpty()
            || aims.linked("for").anyMatch(part -> part.head().key().equals("exit"))
            || aims.linked("out of|off|out").anyMatch(nouns::isHere)
            || aims.linked("off|out")
                .anyMatch(
                    part -> !nouns.picture(part).isPresent() || part.head().key().equals("door"));
    if (meaning.needs().isEmpty()
        && aims.things().anyMatch(part -> part.link().isEmpty() && !part.text().matches(MEASURES))
        && !clause.verb().matches("cross|approach|climb|pace|circle|ride")) {
      gloss.skip("is not understood", "walks to the door");
    } else if (clause.hasParticle("in|inside|indoors")
        || here
        || !manners.way("on").isEmpty()
        || (!on
            && !away
            && (door
                || clause.linked("from|out of|out from").isPresent()
                || clause.words().stream()
                    .anyMatch(word -> word.key().matches("from (?:the )?(?:left|right)"))
                || clause.hasParticle("out|up|over|along|down|past|by")))) {
      enter(meaning);
    } else if (away || door || clause.hasParticle("out")) {
      exit(meaning);
    } else {
      walk(meaning);
    }
  }

  void enter(Meaning meaning) {
    Optional<Deed> goal =
        aims.aimed(
            paced(Act.WALK, "", meaning),
            gloss.clause.verb().equals("join") ? "|at" : "to|toward|towards|behind|beside|next to");
    if (goal.isEmpty()
        && gloss.clause.verb().equals("return")
        && gloss.clause.linked("to").isPresent()) {
      gloss.skip("is not understood", "walks to the desk");
      return;
    }
    carry();
    if (goal.isEmpty() || !gloss.actors.stream().allMatch(referents::isOn)) {
      gloss.deeds.add(paced(Act.ENTER, manners.way("left|right"), meaning));
    }
    goal.ifPresent(gloss.deeds::add);
  }

  void exit(Meaning meaning) {
    carry();
    gloss.deeds.add(paced(Act.EXIT, manners.way("left|right"), meaning));
  }

  /** One who follows goes wherever the other has just gone. */
  void follow(Meaning meaning) {
    Persona whom = aims.whom("|after").orElse(null);
    Meaning gait =
        gloss.clause.verb().matches("chase|pursue|run|hurry") ? Meaning.of(Sense.RUN, "") : meaning;
    if (whom == null && aims.things().findAny().isPresent()) {
      gloss.skip("is not understood", "follows her");
    } else if (Optional.ofNullable(whom)
        .filter(each -> aims.linked("|after").anyMatch(part -> part.is(Lexeme.Part.NAME)))
        .or(referents::latest)
        .filter(referents::hasLeft)
        .isPresent()) {
      exit(gait);
    } else if (gloss.actors.stream().noneMatch(referents::isOn)) {
      gloss.deeds.add(paced(Act.ENTER, "", gait));
    } else {
      gloss.deeds.add(paced(Act.WALK, whom == null ? "closer" : "", gait).toward(whom, null));
    }
  }

  private void walk(Meaning meaning) {
    Clause clause = gloss.clause;
    String side = manners.way("left|right|center");
    boolean around =
        meaning.value().equals("around")
            || !manners.way("around").isEmpty()
            || clause.hasParticle("around|round|about");
    Optional<Deed> aimed =
        aims.aimed(
                paced(Act.WALK, "", meaning),
                (clause.verb().matches("approach|climb|circle") ? "|" : "") + TOWARDS)
            .filter(deed -> deed.where() == null || !deed.where().name().matches(MEASURES));
    carry();
    if (aimed.isPresent()) {
      gloss.deeds.add(aimed.get());
    } else if (aims.linked("to").anyMatch(nouns::isHere)) {
      gloss.deeds.add(
          paced(
              gloss.actors.stream().anyMatch(referents::isOn) ? Act.EXIT : Act.ENTER, "", meaning));
    } else if (clause.verb().matches("go|come|get|head|move")
        && side.isEmpty()
        && !around
        && !clause.hasParticle("closer|forward|forwards|over|up|down|back|past")
        && aims.linked("|across|along|through")
            .noneMatch(part -> part.text().matches(MEASURES) || nouns.isHere(part))) {
      gloss.skip("does not say where", "walks to the door");
    } else {
      boolean little =
          clause.hasParticle("closer|forward|forwards|over|up|down|back")
              || clause.verb().matches("step|approach|edge|inch")
              || aims.linked("|").anyMatch(part -> part.text().endsWith("steps"));
      gloss.deeds.add(
          paced(
              Act.WALK,
              !side.isEmpty() ? side : around ? "around" : little ? "closer" : "across",
              meaning));
      gloss.near(clause.verb().matches("fly|float|swim|climb|ride|drive|cycle|soar"));
    }
  }

  /** What one comes or goes "with" is in hand, and what one comes "in" is worn. */
  private void carry() {
    aims.linked("with")
        .filter(part -> aims.person(part).isEmpty())
        .flatMap(part -> nouns.handled(part).stream())
        .filter(Nouns.Picture::portable)
        .limit(2)
        .forEach(
            picture -> {
              gloss.deeds.add(gloss.deed(Act.HOLD, picture.image()).done(How.ALREADY));
              gloss.near(!picture.exact());
            });
  }

  private Deed paced(Act act, String what, Meaning meaning) {
    boolean back = gloss.clause.hasParticle("backward|backwards");
    return Deed.of(act, what, null, gloss.at)
        .done(back ? How.BACKWARDS : meaning.is(Sense.SNEAK) ? How.SNEAK : How.USUAL)
        .timed(
            gloss.clause.amount(Lexeme.Part.SECONDS),
            1,
            meaning.is(Sense.RUN) || manners.pace() > 1 ? Spacing.RUNNING : manners.pace());
  }
}
