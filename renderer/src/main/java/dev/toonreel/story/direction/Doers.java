package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Referents.People;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the people that a clause is about. */
record Doers(Referents referents, Nouns nouns) {
  /** Returns those whom its subjects name. */
  Optional<People> subjects(Clause clause) {
    return together(
        clause.subjects().stream()
            .filter(subject -> !(subject.is(Part.IT) && clause.onlyStates()))
            .flatMap(subject -> subject(subject).stream())
            .toList());
  }

  private Optional<People> subject(Nominal words) {
    return words.is(Part.IT) && !nouns.hasLatest()
        ? referents.creature(List.of()).map(People::of)
        : referents.find(words, List.of());
  }

  private static Optional<People> together(List<People> found) {
    return found.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new People(
                found.stream().flatMap(each -> each.who().stream()).distinct().toList(),
                found.stream().anyMatch(People::everyone)));
  }

  /** Returns whose a part of the body is. */
  Optional<People> owner(Nominal limb) {
    return referents
        .owner(limb, List.of())
        .map(People::of)
        .or(
            () ->
                Optional.of(limb)
                    .filter(words -> words.words().get(0).key().equals("their"))
                    .map(words -> referents.both()));
  }

  /**
   * Returns on whom something shows, or from whom it comes: "A grin spreads across her face", "A
   * nod from Tom".
   */
  Optional<People> bearer(Stream<Nominal> phrases) {
    return phrases
        .filter(part -> !part.isEmpty())
        .flatMap(
            part -> (part.is(Part.BODY) ? owner(part) : referents.find(part, List.of())).stream())
        .findFirst();
  }

  /**
   * Those who come or go "with" someone do so too, "they" who greet are the last two, and "except"
   * spares one.
   */
  People all(People named, Gloss gloss) {
    if (named.everyone()
        && (gloss.has(Act.GREET)
            || (gloss.has(Act.WALK)
                && gloss.clause.parts().stream().anyMatch(part -> part.is(Part.EACH_OTHER))))) {
      return referents.both();
    } else if (named.everyone()) {
      List<Persona> spared =
          bearer(gloss.clause.linked(WordList.EXCEPT)).map(People::who).orElse(List.of());
      return new People(named.who().stream().filter(who -> !spared.contains(who)).toList(), true);
    }
    Stream<People> companions =
        Stream.concat(
                gloss.clause.linked("with").filter(part -> gloss.has(Act.ENTER, Act.EXIT)),
                gloss
                    .clause
                    .objects()
                    .filter(
                        part ->
                            gloss.clause.hasVerb(WordList.ESCORTS)
                                && gloss.has(Act.ENTER, Act.EXIT, Act.WALK)))
            .flatMap(part -> referents.find(part, named.who()).stream())
            .filter(each -> !each.everyone());
    return together(Stream.concat(Stream.of(named), companions).toList()).orElse(named);
  }

  /** Notes who has been named, and who is on stage after a clause. */
  void remember(Gloss gloss, People all) {
    referents.setTopic(
        all.who().size() == 1
                && gloss.clause.parts().stream()
                    .noneMatch(part -> part.is(Part.NAME, Part.HE, Part.HER))
            ? all.who().get(0)
            : null);
    gloss.deeds.stream()
        .flatMap(deed -> Stream.ofNullable(deed.whom()))
        .forEach(referents::mention);
    // One who "exits, running" is still gone.
    boolean alongside =
        gloss.clause.is(Mode.PARTICIPLE)
            && !gloss.has(Act.ENTER)
            && all.who().stream().allMatch(referents::hasLeft);
    if (!alongside
        && gloss.deeds.stream()
            .anyMatch(deed -> !deed.is(Act.MOOD, Act.WAIT, Act.SOUND, Act.HOLD, Act.WEAR))) {
      referents.act(
          all,
          gloss.deeds.stream()
              .filter(deed -> deed.is(Act.ENTER, Act.EXIT, Act.VANISH))
              .reduce((first, last) -> last)
              .filter(deed -> !deed.is(Act.ENTER))
              .isPresent());
    } else if (!all.everyone()) {
      all.who().forEach(referents::mention);
    }
  }
}
