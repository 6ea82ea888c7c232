package dev.toonreel.story.script;

import static dev.toonreel.story.script.Scripts.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.world.Moods;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds directions in ordinary English to the steps that they mean. */
class PhrasesTest {
  private static final String OPENING =
      "Style: story\nPlace: office\nCast: Ann (a woman, a librarian), Tom (a man)\n[Ann and Tom stand.]\nAnn: Hello.\nTom: Hello.\n";

  static Stream<Arguments> phrases() throws IOException {
    try (InputStream file =
        Objects.requireNonNull(PhrasesTest.class.getResourceAsStream("phrases.txt"))) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(row -> row.contains(" => "))
          .map(row -> Arguments.of((Object[]) row.split(" => ", 2)));
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("phrases")
  void aPhraseBecomesItsSteps(String phrase, String wanted) {
    Adapted script = Adapted.of(OPENING + "[" + phrase + "]\n");
    List<String> expected = wanted.equals("-") ? List.of() : List.of(wanted.split("; ", -1));
    assertThat(script.stepsOf(7))
        .as(phrase)
        .zipSatisfy(expected, (step, start) -> assertThat(step).startsWith(start));
    if (expected.isEmpty()) {
      assertThat(script.warnings())
          .as(phrase)
          .anySatisfy(warning -> assertThat(warning.line()).isEqualTo(7));
    }
  }

  @Test
  void aLinesBracketsGoWithIt() {
    Adapted script =
        Adapted.of(OPENING + "Ann (sheepishly, to Tom): Sorry.\nTom: (waving) Bye. (leaves)\n");
    assertThat(script.stepsOf(7)).containsExactly("Ann look Tom", "Ann say Sorry. embarrassed");
    assertThat(script.stepsOf(8))
        .containsExactly("Tom does wave_hello", "Tom say Bye.", "Tom exit door");
  }

  @Test
  void aParticipleAndAMoodShareABracket() {
    assertThat(Adapted.of(OPENING + "Ann (coughing, stunned): Thanks.\n").stepsOf(7))
        .containsExactlyInAnyOrder("Ann does cough", "Ann say Thanks. surprised");
  }

  @Test
  void oneWhoCallsAndThenEntersCallsFromOutside() {
    Adapted script = Adapted.of(OPENING + "Mum: Dinner!\n[Mum comes in.]\n");
    assertThat(script.warnings()).isEmpty();
    assertThat(script.steps())
        .filteredOn(step -> step.matches("(show )?Mum .*"))
        .first()
        .isEqualTo("Mum say Dinner!");
  }

  @Test
  void whatNobodyIsThereToDoIsAWarning() {
    assertThat(Adapted.of("Style: story\nTom: Hello.\n[Tom leaves. The others rise.]\n").warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.line()).isEqualTo(3));
  }

  @Test
  void aSkippedDirectionIsOfferedAPhraseThatWorks() {
    Diagnostic warning = Adapted.of(OPENING + "[Ann goes]\n").warnings().get(0);
    String offered = String.valueOf(warning.fix()).replaceAll(".*\"(.+)\".*", "$1");
    assertThat(Adapted.of(OPENING + "[" + offered + "]\n").stepsOf(7))
        .singleElement()
        .asString()
        .startsWith("Ann walk");
  }

  @Test
  void aUsersPhrasesBeatTheBuiltInOnes(@TempDir Path packs) throws IOException {
    Files.writeString(
        packs.resolve("ours.phrases.yaml"), "verbs:\n  mood smug, does bow: mic drop, nod\n");
    Library library = Scenes.STUDIO.library().with(packs, Location.CALL);
    assertThat(Adapted.of(OPENING + "[Ann nods]\n", library).stepsOf(7))
        .containsExactly("Ann mood smug", "Ann does bow");
  }

  @Test
  void aFableIsActedAsItIsTold() {
    Adapted fable =
        Adapted.of(
            """
        One morning a fox sat on a log in the forest. A rabbit hopped in and waved.

        "Good morning," said the rabbit.

        "Is it?" asked the fox sadly.

        The fox wanted to chase her, but he only yawned. The rabbit ran away.
        """);
    assertThat(fable.stepsOf(1))
        .anyMatch(step -> step.matches("show Fox \\S+ log.*"))
        .anyMatch(step -> step.startsWith("Rabbit enter"))
        .contains("Rabbit does wave_hello");
    assertThat(fable.stepsOf(7))
        .filteredOn(step -> !step.startsWith("Narrator"))
        .zipSatisfy(
            List.of("Fox does yawn", "Rabbit exit"),
            (step, start) -> assertThat(step).startsWith(start));
    assertThat(fable.stepsOf(5)).containsExactly("Fox say Is it? sad");
    assertThat(fable.warnings()).isEmpty();
  }

  @Test
  void aBirdFliesInAndAManDoesNot() {
    assertThat(Adapted.of(OPENING + "[An owl flies in.]\n").steps())
        .containsSubsequence("Owl does fly air", "Owl stop air");
    assertThat(Adapted.of(OPENING + "[A waiter flies in.]\n").steps())
        .noneMatch(step -> step.contains("fly"));
  }

  @Test
  void theLightsComeBackToTheTimeOfDayThatItWas() {
    Adapted script =
        Adapted.of(
            "Style: story\nSetting: a kitchen at dusk\nAnn: Oh.\n[The lights go out.]\nAnn: Ah.\n[The lights come back on.]\n");
    assertThat(script.steps())
        .filteredOn(step -> step.startsWith("place"))
        .containsExactly("place kitchen dark", "place kitchen dusk");
  }

  @Test
  void everyListOfWordsIsFilled() {
    assertThat(
            rows()
                .filter(row -> row.getKey().equals("lists"))
                .map(row -> row.getValue().name().toUpperCase(Locale.ROOT)))
        .containsExactlyElementsOf(Stream.of(WordList.values()).map(WordList::name).toList());
  }

  @Test
  void noPhraseHasTwoMeanings() {
    assertThat(
            rows()
                .filter(
                    row -> !row.getKey().equals("lists") && !row.getValue().name().equals("light"))
                .flatMap(
                    row ->
                        Stream.of(row.getValue().value().text().split(", ", -1))
                            .map(
                                phrase ->
                                    row.getKey().replace("near_", "").replace("near", "verbs")
                                        + " "
                                        + phrase)))
        .doesNotHaveDuplicates();
  }

  /** Returns the built-in rows, each with the name of its section. */
  private static Stream<Map.Entry<String, Node.Entry>> rows() {
    Library library = Scenes.STUDIO.library();
    return library.listed(Kind.PHRASES).stream()
        .flatMap(
            pack ->
                Trees.read(library.inputs().text(pack.file(), Location.CALL), new Diagnostics())
                    .entries()
                    .stream())
        .flatMap(
            section ->
                section.value().entries().stream().map(row -> Map.entry(section.name(), row)));
  }

  @Test
  void everyMoveMoodAndSoundOfThePhraseBookExists() {
    Library library = Scenes.STUDIO.library();
    List<String[]> steps =
        rows()
            .flatMap(row -> Stream.of(row.getValue().name().split(", ", -1)))
            .map(step -> step.split(" ", -1))
            .filter(step -> step[0].matches("does|mood|sound"))
            .toList();
    assertThat(steps)
        .isNotEmpty()
        .allMatch(
            step ->
                step[0].equals("mood")
                    ? Moods.STANDARD.contains(step[1])
                    : library
                        .find(step[0].equals("does") ? Kind.MOVE : Kind.SOUND, step[1])
                        .isPresent());
  }

  @Test
  void aWebAddressOnASlideIsNoMissingFile() {
    assertThat(Adapted.of(OPENING + "Slide: Visit acme.com\n").stepsOf(7))
        .singleElement()
        .asString()
        .contains("Visit acme.com");
  }

  @Test
  void aScriptOfNothingButNotesIsWarnedOf() {
    assertThat(
            Adapted.of("## Plan\n\n| a | b |\n|--|--|\n| one | two |\n| three | four |\n")
                .warnings())
        .singleElement()
        .asString()
        .contains("taken for a note");
  }
}
