package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Beat.Turn;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Referents.People;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the deeds of a sentence's clauses in order: one after another, or side by side. */
final class Succession {
  private final List<Beat> beats;
  private final int first;

  Succession(List<Beat> beats) {
    this.beats = beats;
    this.first = beats.size();
  }

  List<Beat> beats() {
    return beats;
  }

  Optional<Persona> lastAimedAt() {
    return beats.subList(Math.min(first, beats.size()), beats.size()).stream()
        .flatMap(Beat::allDeeds)
        .flatMap(deed -> Stream.ofNullable(deed.whom()))
        .reduce((earlier, later) -> later);
  }

  /** Adds a clause's deeds, which nobody does if they are a pause, a sound or a thing's. */
  void add(Gloss gloss, @Nullable People doers) {
    if (!gloss.deeds.isEmpty()) {
      act(gloss, doers);
    }
    beats.addAll(gloss.beats);
  }

  private void act(Gloss gloss, @Nullable People doers) {
    Turn turn =
        new Turn(
            doers == null ? List.of() : doers.who(),
            doers != null && doers.everyone(),
            List.copyOf(gloss.deeds));
    List<Turn> turns =
        new ArrayList<>(
            beats.size() > first && beats.get(beats.size() - 1) instanceof Beat.Action last
                ? last.turns()
                : List.of());
    Turn last = turns.isEmpty() ? null : turns.get(turns.size() - 1);
    // Several who look at each other and then leave must all be there for the look.
    boolean waits =
        turn.who().size() > 1
            && gloss.has(Act.EXIT)
            && last != null
            && last.deeds().stream().anyMatch(deed -> deed.is(Act.LOOK, Act.FACE, Act.GREET));
    if (last != null && doers != null && last.who().equals(turn.who()) && !waits) {
      turns.set(
          turns.size() - 1, new Turn(last.who(), last.everyone(), merge(last.deeds(), gloss)));
    } else if (last != null && isAlongside(turn, turns, gloss.clause)) {
      turns.add(turn);
    } else {
      beats.add(new Beat.Action(List.of(turn), gloss.at));
      return;
    }
    beats.set(
        beats.size() - 1, new Beat.Action(turns, ((Beat.Action) beats.get(beats.size() - 1)).at()));
  }

  /** "Ann throws it and Tom catches it" take turns, since both need the ball. */
  private static boolean isAlongside(Turn turn, List<Turn> others, Clause clause) {
    boolean apart =
        others.stream().allMatch(other -> Collections.disjoint(other.who(), turn.who()));
    boolean alone =
        Stream.concat(others.stream(), Stream.of(turn))
            .flatMap(each -> each.deeds().stream())
            .allMatch(
                deed ->
                    deed.is(Act.MOOD, Act.MOVE, Act.LOOK, Act.FACE, Act.EMOTE, Act.SOUND, Act.POINT)
                        || (clause.joint() == Part.WHILE
                            && deed.whom() == null
                            && !deed.is(Act.TAKE, Act.HAND, Act.THROW, Act.GREET))
                        || (deed.is(Act.EXIT) && clause.joint() == Part.COMMA));
    return apart && alone && clause.joint() != Part.THEN;
  }

  /** In "enters, carrying a box" the box comes first, and "exits, running" is one deed. */
  private static List<Deed> merge(List<Deed> earlier, Gloss gloss) {
    List<Deed> all = new ArrayList<>(earlier);
    int travel =
        IntStream.range(0, all.size())
            .filter(i -> all.get(i).is(Act.ENTER, Act.EXIT, Act.WALK))
            .max()
            .orElse(-1);
    boolean alongside =
        travel >= 0 && (gloss.clause.is(Clause.Mode.PARTICIPLE) || gloss.clause.verb().isEmpty());
    if (travel < 0 && gloss.has(Act.ENTER)) {
      // One who knocks and then comes in is heard, but not yet seen.
      all.removeIf(
          deed ->
              deed.what().equals("knock")
                  ? deed.is(Act.MOVE)
                  : deed.is(Act.TOUCH)
                      && deed.where() != null
                      && deed.where().is(WordList.DOORWAYS));
    } else if (travel >= 0
        && !alongside
        && all.get(travel).is(Act.EXIT)
        && !gloss.has(Act.ENTER)
        && gloss.has(Act.MOVE, Act.JUMP, Act.SIT, Act.LIE, Act.LOOK, Act.FACE, Act.WAIT)) {
      // One who "walks off and sits down" has not gone far.
      all.set(travel, Deed.of(Act.WALK, "across", null, all.get(travel).at()));
    }
    if (gloss.clause.is(Clause.Mode.PURPOSE) && gloss.has(Act.LOOK, Act.FACE)) {
      all.removeIf(
          deed ->
              deed.is(Act.FACE)
                  && deed.what().isEmpty()
                  && deed.whom() == null
                  && deed.where() == null);
    }
    for (Deed deed : gloss.deeds) {
      if (travel >= 0
          && !all.get(travel).is(Act.WALK)
          && deed.is(Act.TOUCH)
          && deed.where() != null
          && deed.where().is(WordList.DOORWAYS)) {
        // The door that one has come or gone by shuts by itself.
        all.add(Deed.of(Act.SOUND, "door_close", null, deed.at()));
      } else if (alongside && deed.is(Act.WALK) && deed.what().equals("across")) {
        all.set(travel, all.get(travel).timed(deed.seconds(), 1, deed.pace()).done(deed.how()));
      } else if (alongside
          && (deed.is(Act.HOLD, Act.MOOD, Act.WEAR, Act.SOUND) || all.get(travel).is(Act.EXIT))) {
        all.add(travel++, deed);
      } else {
        all.add(deed);
      }
    }
    return all;
  }
}
