package dev.toonreel.story.direction;

import dev.toonreel.library.place.Spot;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.WordList;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Reads where and how someone sits, lies or stands. */
record Stances(Gloss gloss, Manners manners, Aims aims, Handlings handlings) {
  private static final double STOPPING = 0.5;

  void settle(Act act) {
    gloss.deeds.add(
        placed(
            gloss.deed(
                act,
                (gloss.clause.hasParticle("up") || gloss.clause.stems().contains("upright"))
                        && act == Act.SIT
                    ? "up"
                    : "")));
  }

  /** One who "reads in bed" or "types at his desk" is there first. */
  void settleFirst(Meaning meaning) {
    aims.linked(WordList.FOUND_AT)
        .filter(part -> !meaning.needs().contains(part.head().key()))
        .filter(
            part ->
                part.hasLink("at")
                    ? part.isOwned() && Nouns.isSpot(part, Spot.Kind.SURFACE)
                    : part.hasLink(WordList.UPON) && Nouns.isRestedOn(part))
        .findFirst()
        .ifPresent(
            part ->
                aims.aimed(
                        gloss.deed(Nouns.isSpot(part, Spot.Kind.BED) ? Act.LIE : Act.SIT, ""),
                        Stream.of(part))
                    .ifPresent(deed -> gloss.deeds.add(0, deed)));
  }

  /** One who is first seen asleep or waking in a bedroom is in bed. */
  void abed() {
    boolean sleeps =
        gloss.clause.hasVerb(WordList.WAKING)
            || gloss.deeds.stream()
                .anyMatch(deed -> deed.is(Act.MOOD) && deed.what().equals("asleep"));
    if (sleeps
        && aims.nouns().isIn(WordList.BEDROOMS)
        && !gloss.has(Act.LIE, Act.SIT)
        && gloss.actors.stream().noneMatch(aims.referents()::isOn)) {
      gloss.deeds.add(0, gloss.deed(Act.LIE, "").done(How.ALREADY));
    }
  }

  private Deed placed(Deed deed) {
    // Of "lies in bed" and "goes to bed", only the second has its place after "to".
    return aims.aimed(
            deed,
            aims.linked(WordList.RESTED_ON)
                .map(part -> part.is(WordList.POSITIONS) ? part.whole().orElse(part) : part))
        .or(
            () ->
                aims.aimed(
                    deed,
                    aims.objectsOr("to")
                        .filter(
                            part ->
                                (Nouns.isRestedOn(part) || part.is(WordList.GROUND))
                                    && !part.hasLink(WordList.FROM))))
        .orElse(deed);
  }

  /** With {@code more}, the verb has other steps, so a place that cannot be found is no fault. */
  void stay(Act act, boolean more) {
    Clause clause = gloss.clause;
    boolean rises =
        !clause.verb().equals("stand")
            || clause.hasParticle("up")
            || (clause.parts().isEmpty()
                && (manners.isEmpty() || manners.pace() != 1)
                && !clause.is(Mode.STATE)
                && gloss.actors.stream().allMatch(aims.referents()::isOn));
    Deed bare = gloss.deed(act, rises ? "up" : manners.way("left", "right", "center"));
    Deed deed =
        aims.aimed(
                bare,
                aims.linked(WordList.RESTED_ON)
                    .filter(part -> !(part.is(Part.BODY) && part.hasLink("in"))))
            .orElse(bare);
    if (act == Act.STAND || (!deed.equals(bare) && aims.objects().findAny().isEmpty())) {
      gloss.deeds.add(deed);
    } else if (clause.verb().equals("stop") && clause.parts().isEmpty()) {
      gloss.pause(OptionalDouble.of(STOPPING));
    } else if (aims.linked("in", "at").anyMatch(aims.nouns()::isHere)
        || clause.is(Mode.INVERTED)
        || (clause.parts().isEmpty() && clause.verb().isEmpty() && !clause.subjects().isEmpty())) {
      gloss.add(Act.STAY, "");
    } else if (!handlings.dress(Act.WEAR, true, aims.linked("in")) && !more) {
      gloss.skip("describes, and nothing is done", "");
    }
  }
}
