package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.world.Spacing;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads where a verb of travel goes: in, out, or to somewhere on the stage. */
record Journeys(Gloss gloss, Manners manners, Aims aims, Referents referents, Nouns nouns) {
  /** Reads a verb that may be any of the three. */
  void travel(Meaning meaning) {
    Clause clause = gloss.clause;
    if (meaning.needs().isEmpty()
        && aims.directThings().anyMatch(part -> !part.is(WordList.MEASURES))
        && !clause.hasVerb(WordList.APPROACHING)
        && !clause.hasVerb(WordList.CROSSING)) {
      gloss.skip("is not understood", "walks to the door");
    } else if (meaning.value().equals("back")
        && !isByDoor()
        && aims.linked(WordList.WALKED_TO).findAny().isEmpty()) {
      gloss.deeds.add(paced(Act.WALK, "back", meaning));
    } else if (clause.parts().isEmpty() && manners.isEmpty() && meaning.value().equals("float")) {
      gloss.add(Act.MOVE, "fly");
    } else if (clause.is(Mode.PARTICIPLE) && clause.parts().isEmpty() && manners.isEmpty()) {
      walk(meaning);
    } else if (comesIn()) {
      enter(meaning);
    } else if (goesAway()
        || isByDoor()
        || (clause.hasParticle("out") && !clause.verb().equals("come"))
        || aims.linked(WordList.INTO).anyMatch(nouns::isHere)) {
      exit(meaning);
    } else {
      walk(meaning);
    }
  }

  private boolean isOn() {
    return gloss.actors.stream().anyMatch(referents::isOn);
  }

  private boolean isByDoor() {
    return aims.linked(WordList.BY_WAY_OF).anyMatch(part -> part.is(WordList.DOORWAYS));
  }

  private boolean goesAway() {
    return gloss.clause.hasParticle(WordList.OUTWARD)
        || manners.goes("off")
        || aims.linked("for").anyMatch(part -> part.head().key().equals("exit"))
        || aims.linked(WordList.OUT_OF)
            .anyMatch(
                part ->
                    nouns.isHere(part)
                        || part.is(WordList.DOORWAYS)
                        || (part.hasLink("off", "out")
                            && nouns.picture(part).isEmpty()
                            && !part.is(WordList.GROUND)));
  }

  private boolean comesIn() {
    Clause clause = gloss.clause;
    if (clause.hasParticle(WordList.INWARD)
        || manners.goes("on")
        || aims.linked(WordList.INTO).anyMatch(part -> part.is(WordList.HERE))) {
      return true;
    } else if (isOn()) {
      return false;
    }
    // One who has left, or is "a waiter", was not there; nor was one who first of all comes up to
    // the others.
    boolean absent =
        gloss.actors.stream().allMatch(referents::hasLeft)
            || clause.subjects().stream().anyMatch(each -> each.opensWith(Part.INDEFINITE));
    boolean joins = referents.isAnyoneOn() && clause.verb().equals("approach") && !aims.hasThing();
    return clause.verb().equals("come")
        || aims.linked(WordList.INTO).anyMatch(part -> nouns.isHere(part) || nouns.isAbstract(part))
        || (!goesAway()
            && (absent
                || joins
                || isByDoor()
                || clause.manners().stream()
                    .anyMatch(word -> word.key().matches("from (?:the )?(?:left|right)"))
                || aims.linked(WordList.FROM).findAny().isPresent()
                || (referents.isAnyoneOn() && aims.linked("past").findAny().isPresent())
                || clause.hasParticle(WordList.ARRIVING)));
  }

  void enter(Meaning meaning) {
    Clause clause = gloss.clause;
    Optional<Deed> goal =
        aims.aimed(
            paced(Act.WALK, "", meaning),
            clause.verb().equals("join") ? aims.objectsOr("at") : aims.linked(WordList.ENTERED_TO));
    if (goal.isEmpty()
        && clause.verb().equals("return")
        && aims.linked("to").anyMatch(part -> !nouns.isHere(part))) {
      gloss.skip("is not understood", "walks to the desk");
      return;
    }
    boolean there = gloss.actors.stream().allMatch(referents::isOn);
    if (there
        && goal.isEmpty()
        && (clause.hasVerb(WordList.RETURNS) || clause.hasParticle("back"))
        && aims.linked("with").findAny().isPresent()) {
      // To come back with something, one who is not said to have left must first go.
      gloss.deeds.add(paced(Act.EXIT, "", meaning));
    }
    if (there && clause.hasParticle("on") && goal.isEmpty()) {
      walk(meaning);
      return;
    } else if (!meaning.is(Sense.HOLD)) {
      carry();
    }
    // One who peeks out comes in only to others.
    boolean found =
        meaning.rest().filter(rest -> rest.is(Sense.LOOK)).isPresent() && !referents.isAnyoneOn();
    if (!(there || found) || (goal.isEmpty() && meaning.steps().size() == 1)) {
      gloss.deeds.add(paced(Act.ENTER, manners.way("left", "right"), meaning));
    }
    goal.ifPresent(gloss.deeds::add);
  }

  void exit(Meaning meaning) {
    carry();
    gloss.deeds.add(paced(Act.EXIT, manners.way("left", "right"), meaning));
  }

  /** One who "disappears round the corner" walks there. */
  void vanish(Meaning meaning) {
    if (gloss.clause.hasParticle(WordList.OUT_OF_SIGHT)
        || aims.linked(WordList.OUT_OF_SIGHT).anyMatch(part -> !part.mentions(WordList.RISING))) {
      exit(meaning);
    } else {
      gloss.add(Act.VANISH, "");
    }
  }

  /** One who follows goes wherever the other has just gone. */
  void follow(Meaning meaning) {
    Persona whom = aims.whom(aims.objectsOr("after")).orElse(null);
    if (whom == null && aims.hasThing()) {
      gloss.skip("is not understood", "follows her");
    } else if (Optional.ofNullable(whom)
        .filter(each -> aims.objectsOr("after").anyMatch(part -> part.is(Part.NAME)))
        .or(referents::latest)
        .filter(referents::hasLeft)
        .isPresent()) {
      exit(meaning);
    } else if (!isOn()) {
      carry();
      gloss.deeds.add(paced(Act.ENTER, "", meaning));
    } else {
      gloss.deeds.add(paced(Act.WALK, whom == null ? "closer" : "", meaning).toward(whom, null));
    }
  }

  private void walk(Meaning meaning) {
    Clause clause = gloss.clause;
    String side = manners.way("left", "right", "center");
    boolean around =
        meaning.value().equals("around")
            || manners.goes("around")
            || clause.hasParticle(WordList.AROUND);
    Stream<Nominal> goals =
        clause.hasVerb(WordList.APPROACHING)
            ? aims.objectsOr(WordList.WALKED_TO)
            : aims.linked(WordList.WALKED_TO);
    Optional<Deed> aimed =
        aims.aimed(paced(Act.WALK, "", meaning), goals.filter(part -> !part.is(WordList.MEASURES)));
    carry();
    if (aimed.isPresent()) {
      gloss.deeds.add(aimed.get());
    } else if (aims.linked("to").anyMatch(nouns::isHere)) {
      gloss.deeds.add(paced(isOn() ? Act.EXIT : Act.ENTER, "", meaning));
    } else if (clause.hasVerb(WordList.AIMLESS)
        && side.isEmpty()
        && !around
        && !clause.hasParticle(WordList.ONWARD)
        && !clause.hasParticle("past")
        && aims.objectsOr(WordList.ALONG)
            .noneMatch(part -> part.is(WordList.MEASURES) || nouns.isHere(part))) {
      gloss.skip("does not say where", "walks to the door");
    } else {
      boolean little =
          meaning.value().equals("closer")
              || clause.hasParticle(WordList.ONWARD)
              || clause.parts().stream().anyMatch(part -> part.is(Part.EACH_OTHER))
              || aims.objects().anyMatch(part -> part.head().verb().equals("step"));
      gloss.deeds.add(
          paced(
              Act.WALK,
              !side.isEmpty() ? side : around ? "around" : little ? "closer" : "across",
              meaning));
    }
  }

  /** What one comes or goes "with" is in hand. */
  private void carry() {
    aims.linked("with")
        .filter(
            part ->
                aims.person(part).isEmpty() && !(part.isOwned() && nouns.garment(part).isPresent()))
        .flatMap(part -> nouns.carried(part).stream())
        .limit(2)
        .forEach(
            picture -> {
              gloss.deeds.add(gloss.deed(Act.HOLD, picture.image()).done(How.ALREADY));
              gloss.near(!picture.exact());
            });
  }

  private Deed paced(Act act, String what, Meaning meaning) {
    // People who "float in" or "fly out of the door" keep their feet on the ground.
    boolean aloft = meaning.isParticular() || gloss.actors.stream().noneMatch(referents::isHuman);
    How how =
        switch (gloss.clause.hasParticle(WordList.BACKWARD) ? "backwards" : meaning.value()) {
          case "backwards", "back" -> How.BACKWARDS;
          case "fly" -> aloft ? How.FLYING : How.USUAL;
          case "float" -> aloft ? How.FLOATING : How.USUAL;
          default -> meaning.is(Sense.SNEAK) || manners.goes("sneak") ? How.SNEAK : How.USUAL;
        };
    boolean runs = meaning.is(Sense.RUN) || meaning.value().equals("run") || manners.pace() > 1;
    return Deed.of(act, what, null, gloss.at)
        .done(how)
        .timed(gloss.clause.amount(Part.SECONDS), 1, runs ? Spacing.RUNNING : manners.pace());
  }
}
