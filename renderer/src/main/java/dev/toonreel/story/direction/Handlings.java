package dev.toonreel.story.direction;

import dev.toonreel.library.Wardrobe;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import java.util.List;
import java.util.Optional;

/** Reads what is done with a thing, or with a garment. */
record Handlings(Gloss gloss, Aims aims, Referents referents, Nouns nouns, Wardrobe wardrobe) {
  private static final String ONTO =
      "on|onto|on to|upon|on top of|over|in|into|across|next to|beside|by|near|in front of|under|at";

  /** Reads a verb whose object is carried; {@code usual} stands in where it names none. */
  void handle(Act act, String usual, List<String> phrase) {
    List<Nominal> things =
        aims.things()
            .filter(each -> usual.isEmpty() || !phrase.contains(each.head().key()))
            .toList();
    // In "gives it the berry", the first of two objects is who gets it.
    Nominal thing =
        things.stream()
            .filter(each -> !each.is(Part.IT) || things.size() == 1)
            .filter(each -> usual.isEmpty() || nouns.picture(each).isPresent() || each.is(Part.IT))
            .findFirst()
            .or(
                () ->
                    act == Act.USE || act == Act.HAND
                        ? aims.linked(act == Act.HAND ? "with" : "from|through|with|on|of|into")
                            .filter(
                                each ->
                                    nouns.picture(each).filter(Nouns.Picture::portable).isPresent())
                            .findFirst()
                        : Optional.empty())
            .orElse(null);
    Optional<Nouns.Picture> picture =
        thing == null
            ? Optional.of(new Nouns.Picture(usual, true, true))
                .filter(
                    each ->
                        !usual.isEmpty()
                            || (act != Act.TAKE
                                && act != Act.HOLD
                                && aims.objects().findAny().isEmpty()
                                && gloss.clause.verb().matches("let|hang")))
            : nouns.handled(thing);
    if (picture.isEmpty() || (picture.get().image().isEmpty() && act == Act.HOLD)) {
      gloss.skip(
          thing == null ? "does not say what" : "names a thing that has no picture",
          "picks up a book");
    } else if (!picture.get().portable()) {
      aims.aimed(gloss.deed(Act.TOUCH, ""), "|")
          .filter(each -> act != Act.HOLD)
          .ifPresentOrElse(
              gloss.deeds::add, () -> gloss.skip("names a thing too big to carry", "points at it"));
      gloss.near(true);
    } else {
      How how =
          thing == null
              ? How.ANY
              : thing.isOwned()
                      || gloss.clause.is(Clause.Mode.STATE)
                      || gloss.clause.is(Clause.Mode.PARTICIPLE)
                  ? How.ALREADY
                  : How.USUAL;
      gloss.deeds.add(aim(gloss.deed(act, picture.get().image()).done(how), things));
      gloss.near(!picture.get().exact());
    }
  }

  private Deed aim(Deed deed, List<Nominal> things) {
    return switch (deed.verb()) {
      case TAKE ->
          aims.linked("from|off|out of|off of")
              .findFirst()
              .map(
                  from ->
                      deed.toward(
                          aims.person(from)
                              .or(
                                  () ->
                                      from.is(Part.BODY) && from.head().key().startsWith("hand")
                                          ? referents.owner(from, gloss.actors)
                                          : Optional.empty())
                              .orElse(null),
                          nouns.site(from).orElse(null)))
              .orElse(
                  deed.toward(
                      things.stream()
                          .filter(each -> each.opensWith(Part.OWNER))
                          .flatMap(each -> referents.owner(each, gloss.actors).stream())
                          .findFirst()
                          .orElse(null),
                      null));
      case PUT -> deed.toward(null, aims.where(ONTO).orElse(null));
      case HAND, THROW ->
          deed.toward(
              aims.whom("|to|at|toward|towards")
                  .or(
                      () ->
                          things.size() > 1 && things.get(0).is(Part.IT)
                              ? referents.creature(gloss.actors)
                              : Optional.empty())
                  .orElse(null),
              aims.where("to|at|in|into|on|onto").orElse(null));
      default -> deed;
    };
  }

  /** Reads what is put on or taken off; with {@code already}, it is worn from the start. */
  boolean dress(Act act, boolean already, String links) {
    List<Deed> deeds =
        aims.linked(links)
            .flatMap(part -> Aims.garment(part, wardrobe).stream())
            .map(item -> gloss.deed(act, item.id()).done(already ? How.ALREADY : How.USUAL))
            .toList();
    gloss.deeds.addAll(already ? 0 : gloss.deeds.size(), deeds);
    return !deeds.isEmpty();
  }
}
