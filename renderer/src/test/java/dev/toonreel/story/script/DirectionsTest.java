package dev.toonreel.story.script;

import static dev.toonreel.story.script.Scripts.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Names;
import dev.toonreel.stage.Performance;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.step.Drop;
import dev.toonreel.story.step.Hold;
import dev.toonreel.story.step.NewPlace;
import dev.toonreel.story.step.Step;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import dev.toonreel.story.world.Moods;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectionsTest {
  private static final String CAST = "Cast: Ada, Bob\n";

  @ParameterizedTest
  @CsvSource({
    "waves,wave_hello",
    "waves hello,wave_hello",
    "is hopping,hop",
    "dances,groove",
    "shakes her head,shake_head",
    "takes a bow,bow",
    "cries,cry",
    "looks around,look_around",
    "jumps for joy,cheer",
    "cycle_jump,cycle_jump",
    "c4c:beh:hold,sway",
    "points at Bob,point",
    "sighs,sigh",
    "crosses her arms,cross_arms",
    "rolls her eyes,eye_roll",
    "shivers,cower"
  })
  void everydayWordsFindMoves(String words, String move) {
    assertThat(moves(play(CAST + "[Ada " + words + ".]"))).containsExactly("Ada " + move + " 0");
  }

  @ParameterizedTest
  @CsvSource({"scared,worried", "excited,happy", "looks very cross,angry", "thinking,thinking"})
  void everydayWordsFindMoods(String words, String mood) {
    for (String line :
        List.of(
            "Ada: (" + words + ") Hi",
            "Cast: Ada\n[Ada " + words + "]",
            "Cast: Ada (" + words.replace("looks very ", "") + ")")) {
      assertThat(play(line + "\n").play().at(0.5).actors().get(0).pose().expression().mood())
          .as(line)
          .isEqualTo(mood);
    }
  }

  @Test
  void everyListedWordNamesAPackThatExists() {
    Vocabulary vocabulary = new Vocabulary(Scenes.STUDIO.library());
    Words.table("moves")
        .forEach(
            (word, id) ->
                assertThat(vocabulary.move(word).map(Names::normal)).as(word).contains(id));
    Words.table("bodies").forEach((word, id) -> assertThat(vocabulary.body(word)).contains(id));
    Words.table("places").forEach((word, id) -> assertThat(vocabulary.place(word)).contains(id));
    assertThat(Moods.STANDARD).containsAll(Words.table("moods").values());
  }

  @Test
  void aUsersMovesAreWordsToo(@TempDir Path packs) throws IOException {
    for (String id : List.of("tiptoe", "wiggle_toes")) {
      Files.writeString(packs.resolve(id + ".move"), "when it starts\n  glide head 5 over 1 s\n");
    }
    Production production =
        load(Overrides.NONE.withPacks(packs), CAST + "[Ada tiptoes and wiggles her toes]");
    assertThat(production.warnings()).isEmpty();
    assertThat(moves(production.performance()))
        .containsExactly("Ada tiptoe 0", "Ada wiggle_toes 1");
  }

  @Test
  void oneActorsActionsFollowEachOtherAndDifferentActorsActAtOnce() {
    assertThat(
            moves(
                play(
                    CAST
                        + "[Ada dances for 2 seconds, sways and Bob dances, then Ada and Bob nod]")))
        .containsExactly("Ada groove 0", "Bob groove 0", "Ada sway 2", "Ada nod 5", "Bob nod 5");
    assertThat(moves(play(CAST + "Bob: Hi\n[dances] [everyone sways]")))
        .containsExactly("Bob groove 1.5", "Ada sway 4.5", "Bob sway 4.5");
  }

  @ParameterizedTest
  @CsvSource({
    "pause,1",
    "waits 2 seconds,2",
    "Ada waits for two seconds,2",
    "wait 1.5s,1.5",
    "500 ms,0.5",
    "pause 3,3"
  })
  void waitsLastAsStated(String words, double seconds) {
    assertThat(play(CAST + "[" + words + "]\nAda: Hi").lines().get(0).start()).isEqualTo(seconds);
  }

  @ParameterizedTest
  @CsvSource({
    "walks left,0.2,2.88",
    "goes to the right,0.8,2.88",
    "runs to the left,0.2,1.152",
    "walks to 0.4 slowly,0.4,1.6",
    "walks left for 1 second,0.2,1",
    "walks to the centre,0.5,0"
  })
  void walksEndAtTheirMarks(String words, double x, double seconds) {
    Performance play = play("Cast: Ada\n[Ada " + words + "]");
    assertThat(lastX(play, "Ada")).isCloseTo(x, within(1e-6));
    assertThat(play.duration() - 1).isCloseTo(seconds, within(0.01));
    assertThat(role(play, "Ada").positionAt(play.duration()).facing()).isEqualTo(Facing.FRONT);
  }

  @Test
  void jumpsLeaveTheGroundAndFacesTurn() {
    Performance play = play(CAST + "[Ada faces left and jumps twice]");
    assertThat(play.duration() - 1).isCloseTo(2 * 2 * 4.5 / 9.81, within(0.01));
    assertThat(role(play, "Ada").positionAt(0.4).grounded()).isFalse();
    assertThat(role(play, "Ada").positionAt(0.4).facing()).isEqualTo(Facing.LEFT);
  }

  @Test
  void endlessMovesEndWithTheirLineButPosturesLast() {
    Production dance = load("Ada: (dances) Hi\n[wait]");
    assertThat(Scenes.actor(dance, "Ada", 1).get("move").asText()).isEqualTo("groove");
    assertThat(Scenes.actor(dance, "Ada", 2).get("move").asText()).isEqualTo("breathe");
    Production nap = load(CAST + "[Ada sleeps]\nBob: Hush\n[wait 5 seconds]\nAda: What?");
    assertThat(Scenes.actor(nap, "Ada", 7).get("move").asText()).isEqualTo("sleep");
    assertThat(moves(nap.performance())).containsExactly("Ada sleep 0", "Ada stand_up 8");
  }

  @Test
  void oneWhoEntersIsOffStageUntilThenAndCrossesNobody() {
    Performance play = play(CAST + "Ada: Hi\n[Enter Bob from the left]\nBob: Hi\n[Bob runs off]");
    assertThat(x(play, "Bob", 1.4)).isNegative();
    assertThat(x(play, "Bob", play.lines().get(1).start())).isBetween(0.1, x(play, "Ada", 0));
    assertThat(lastX(play, "Bob")).isNegative();
  }

  @Test
  void thoseWhoEnterTogetherKeepApart() {
    Performance play = play(CAST + "[Enter Ada and Bob from the right]");
    assertThat(Math.abs(x(play, "Ada", 2.5) - x(play, "Bob", 2.5))).isGreaterThan(0.1);
  }

  @Test
  void nobodySpeaksFromTheWingsUnasked() {
    Production early =
        load(CAST + "Bob: Knock knock\n[Bob enters]\n[Bob exits]\nBob: One more thing");
    early
        .performance()
        .lines()
        .forEach(
            line -> assertThat(x(early.performance(), "Bob", line.start())).isBetween(0.1, 0.9));
    assertThat(early.warnings())
        .extracting(Diagnostic::code, Diagnostic::line)
        .containsExactly(tuple("cannot-act", 3));
  }

  @Test
  void aNarratorAndAVoiceOffAreHeardButNotSeen() {
    String script =
        "Narrator: Once\nAda: Hi\nBob (off): Knock\n[Bob enters and Ada exits]\nBob: Hi\nAda: (off stage) Bye";
    Performance play = play(script);
    assertThat(play.lines())
        .extracting(play.typesetter()::isSeenSpeaking)
        .containsExactly(false, true, false, true, false);
    assertThat(check(Overrides.NONE, script)).isEmpty();
  }

  @Test
  void aLaterPlaceStartsAShot() {
    Performance play = play("Place: at the seaside\nAda: Hi\nPlace: Space\nAda: Oh");
    assertThat(play.scene().place().id()).isEqualTo("beach");
    assertThat(play.lines().get(1).start()).isCloseTo(1.5 + 0.3 + 0.5, within(1e-9));
    assertThat(play.scene().script())
        .extracting(Step::action)
        .filteredOn(NewPlace.class::isInstance)
        .extracting(shot -> ((NewPlace) shot).place().id())
        .containsExactly("space");
  }

  @Test
  void propsChangeHands() {
    Performance play =
        play("Cast: Ada, Star\n[Ada holds a star and gives it to Star]\n[Star drops it]");
    assertThat(play.scene().script())
        .extracting(Step::action)
        .containsSubsequence(
            new Hold("Ada", "star (prop)"),
            new Hold("Star", "star (prop)"),
            new Drop("Star", "star (prop)"));
  }
}
