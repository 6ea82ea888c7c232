package dev.toonreel.story.direction;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.WordList;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Reads what is done on the spot: looks, touches, moves and speech. */
record Gestures(Gloss gloss, Manners manners, Aims aims, Library library) {
  private static final int MOST_TIMES = 10;

  /** The move for work of the hands that has none of its own. */
  static final String BUSY = "rummage";

  void jump() {
    gloss.deeds.add(gloss.deed(Act.JUMP, "").timed(OptionalDouble.empty(), times(), 1));
    gloss.near(!gloss.clause.parts().isEmpty());
  }

  private int times() {
    return (int) Math.max(1, Math.min(MOST_TIMES, gloss.clause.amount(Part.TIMES).orElse(1)));
  }

  /** The line itself shows that someone speaks. */
  void speak() {
    gloss.off = manners.goes("off");
    if (aims.linked("to").anyMatch(Nouns::isUs)
        || aims.whom(aims.objectsOr("to", "after")).isPresent()) {
      regard(Act.LOOK, "");
    }
  }

  /** The watch of "glances at his watch" is part of the move, and no prop. */
  void look(String way, Meaning meaning) {
    if (!way.isEmpty() && meaning.steps().size() > 1) {
      gloss.add(Act.LOOK, way);
    } else {
      regard(Act.LOOK, way);
    }
  }

  void regard(Act act, String way) {
    String side = manners.way("left", "right");
    Stream<Nominal> sights =
        way.isEmpty()
            ? Stream.concat(aims.linked(WordList.TOWARD), aims.objectsOr(WordList.LOOKED_AT))
            : aims.linked("at", "to");
    Deed deed =
        way.equals("camera") || aims.objectsOr(WordList.LOOKED_AT).anyMatch(Nouns::isUs)
            ? gloss.deed(act, "camera")
            : aims.aimed(
                    gloss.deed(act, ""),
                    sights.filter(
                        part ->
                            !part.is(WordList.GLANCES)
                                && !(part.hasLink(WordList.LOOKED_PAST)
                                    && (aims.nouns().picture(part).isEmpty()
                                        || aims.nouns().garment(part).isPresent())
                                    && part.is(Part.OPEN)
                                    && !part.is(WordList.DOORWAYS))))
                .orElse(
                    gloss.deed(
                        act,
                        !side.isEmpty()
                            ? side
                            : way.isEmpty()
                                    && (manners.goes("off")
                                        || gloss.clause.hasParticle("outside", "ahead", "out"))
                                ? "away"
                                : way));
    gloss.deeds.removeIf(
        earlier -> earlier.is(act) && earlier.whom() == null && earlier.where() == null);
    gloss.deeds.add(deed);
  }

  void touch(Meaning meaning) {
    Optional<Deed> aimed =
        aims.aimed(gloss.deed(Act.TOUCH, ""), aims.objectsOr(WordList.TOUCHED_ON).map(aims::whole));
    Optional<String> own =
        aimed
            .map(Deed::where)
            .filter(
                site ->
                    site.portable()
                        && aims.objectsOr(WordList.TOUCHED_ON)
                            .limit(1)
                            .anyMatch(part -> part.isOwned() && aims.person(part).isEmpty()))
            .map(Feature::image)
            .filter(
                image ->
                    Things.named(image)
                        .filter(thing -> thing.use() == Use.NONE && !thing.alive())
                        .isPresent());
    // One's own card or umbrella is in hand, and not lying about.
    own.ifPresent(image -> gloss.deeds.add(gloss.deed(Act.HOLD, image)));
    // Nobody grabs her own arm.
    Optional<Persona> other =
        aims.objects()
            .filter(part -> part.is(Part.BODY) && meaning.names(part.head().key()))
            .flatMap(part -> aims.referents().owner(part, gloss.actors).stream())
            .findFirst();
    if (aimed.isPresent() || other.isPresent()) {
      gloss.deeds.add(
          aimed.orElseGet(() -> gloss.deed(Act.TOUCH, "").toward(other.orElseThrow(), null)));
    } else if (meaning.near() && aims.objects().noneMatch(part -> part.is(Part.BODY, Part.SELF))) {
      gloss.add(Act.MOVE, BUSY);
    } else {
      gloss.skip("does not say what", "touches the screen");
    }
  }

  /** "Spins" and "spins a tale" are a move, but one who "spins the wheel" only touches that. */
  void move(String id, Meaning meaning) {
    Optional<Pack> pack = library.find(Kind.MOVE, id);
    if (pack.isEmpty() && !library.isPath(Kind.MOVE, id)) {
      gloss.skip("asks for a move that no pack has", "");
    } else if (meaning.needs().isEmpty()
        && meaning.is(Sense.DOES)
        && pack.filter(Pack::builtIn).isPresent()
        && aims.directThings()
            .anyMatch(
                part ->
                    part.is(Part.IT)
                        || (!part.is(WordList.FAREWELLS)
                            && aims.nouns().isSolid(part)
                            && (part.head().verb().isEmpty()
                                || aims.nouns().hasOwnPicture(part))))) {
      touch(meaning);
      gloss.near(true);
    } else {
      Persona whom = aims.whom(aims.linked("at", "to")).orElse(null);
      if (aims.linked("at", "to").anyMatch(Nouns::isUs)) {
        gloss.add(Act.LOOK, "camera");
      } else if (whom == null
          && aims.linked("at").anyMatch(part -> part.is(Part.OPEN))
          && !gloss.has(Act.LOOK)) {
        heed(meaning);
      } else if ((whom != null && !gloss.has(Act.LOOK))
          || aims.objects().anyMatch(part -> part.is(WordList.FAREWELLS))) {
        gloss.deeds.add(gloss.deed(Act.FACE, "").toward(whom, null));
      }
      gloss.deeds.removeIf(deed -> deed.is(Act.MOVE) && deed.what().equals(id));
      gloss.deeds.add(
          gloss
              .deed(Act.MOVE, id)
              .timed(gloss.clause.amount(Part.SECONDS), times(), manners.pace()));
    }
  }

  /** Whatever one frowns or waves at, one looks at. */
  void heed(Meaning meaning) {
    Stream<Nominal> sights =
        aims.linked("at")
            .filter(
                part ->
                    !meaning.names(part.head().key())
                        && !Nouns.isFurniture(part)
                        && (!part.is(Part.OPEN)
                            || part.is(WordList.OVERHEAD)
                            || part.is(WordList.MONITORS)
                            || aims.nouns().hasOwnPicture(part)));
    aims.linked("at")
        .filter(Nouns::isUs)
        .map(us -> gloss.deed(Act.LOOK, "camera"))
        .findFirst()
        .or(() -> aims.aimed(gloss.deed(Act.LOOK, ""), sights))
        .ifPresent(gloss.deeds::add);
  }
}
