package dev.toonreel.story.script;

import static dev.toonreel.story.script.Scripts.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.graphics.Line;
import dev.toonreel.story.scene.Overrides;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
  static final String EXAMPLE =
      """
      Title: The missing sandwich
      Place: Park
      Cast: Noor (kid), Biscuit (dog)

      Noor: (worried) Has anyone seen my lunch?
      [Biscuit walks to Noor]
      Biscuit: (happy, hops) What lunch?
      Caption: The case remains open.
      """;

  @Test
  void theExamplePlaysAsItReads() {
    Performance play = play(EXAMPLE);
    assertThat(play.scene().title()).isEqualTo("The missing sandwich");
    assertThat(play.scene().place().id()).isEqualTo("park");
    assertThat(role(play, "Noor").actor().body().id()).isEqualTo("kid");
    assertThat(said(play))
        .containsExactly(
            "Noor|Has anyone seen my lunch?", "Biscuit|What lunch?", "|The case remains open.");
    assertThat(play.lines()).extracting(line -> line.at().line()).containsExactly(5, 7, 8);
    assertThat(play.lines().get(0).start()).isEqualTo(2.5);
    assertThat(moves(play))
        .containsExactly("Biscuit hop_fours " + Numbers.text(play.lines().get(1).start()));
    assertThat(lastX(play, "Biscuit")).isBetween(x(play, "Noor", 0), x(play, "Biscuit", 0) - 0.05);
    assertThat(play.play().frame(3, false).graphics())
        .filteredOn(each -> each.kind() == Graphic.Kind.BUBBLE)
        .hasSize(1);
    assertThat(check(Overrides.NONE, EXAMPLE)).isEmpty();
  }

  @Test
  void aBreathPartsTwoTextsAndABeatEndsTheFilm() {
    Performance play = play("A: One\nB: Two\n[wait 2 seconds]\nCaption: Three");
    assertThat(play.lines())
        .extracting(line -> Numbers.text(line.start()))
        .containsExactly("0", "1.8", "5.3");
    assertThat(play.duration()).isCloseTo(7.8, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Meet me at 10:30: bring cake",
        "10:30",
        "Note: see https://example.com/a #1 [sic] (really)",
        "null",
        "007",
        "$5 {x}",
        "Quoi\u00a0?"
      })
  void wordsStayAsTyped(String text) {
    assertThat(said(play("Ada: " + text))).containsExactly("Ada|" + text);
  }

  @Test
  void anAccentIsOneCharacterHoweverItIsSaved() {
    assertThat(said(play("Ada: Cafe\u0301"))).containsExactly("Ada|Caf\u00e9");
  }

  @Test
  void aTimeOfDayMakesNoSpeaker() {
    Production production = Scripts.loadPlain("Ada: Hello.\n\nAt 10:30 we leave");
    assertThat(said(production.performance())).containsExactly("Ada|Hello.", "|At 10:30 we leave");
    assertThat(production.performance().actors()).hasSize(1);
    assertThat(production.warnings())
        .extracting(Diagnostic::code, Diagnostic::line)
        .containsExactly(tuple("no-speaker", 3));
  }

  @Test
  void linesWrapAndCommentsVanish() {
    String script =
        "# a remark\nAda: I want\none thing: lunch.\n  Now.\n// another\n---\nBob:\n(sad)\nNo.\n[Ada waves\nhello]\nBob: () (555) 0100";
    assertThat(said(play(script)))
        .containsExactly("Ada|I want one thing: lunch. Now.", "Bob|No.", "Bob|(555) 0100");
  }

  @Test
  void namesMatchInAnyCaseAndMayBeReservedWords() {
    Performance play =
        play(
            "Cast: Zoë O'Neil, Dr. Who and Left\nZOE\u0308 O’NEIL: a\ndr who: b\nleft: c\nCenter: d\n[Left walks to Center, then left exits left]");
    assertThat(said(play)).containsExactly("Zoë O'Neil|a", "Dr. Who|b", "Left|c", "Center|d");
    assertThat(lastX(play, "Left")).isNegative();
  }

  @Test
  void aBracketMayStandBeforeTheColon() {
    assertThat(Scenes.trace(load("Ada (scared, nods): Hi")))
        .isEqualTo(Scenes.trace(load("Ada: (worried) (nod) Hi")));
  }

  @Test
  void theWayItIsSavedOrTypedMakesNoDifference() {
    List<?> clean = Scenes.trace(load(EXAMPLE));
    for (String typed :
        List.of(
            EXAMPLE.replace("\n", " \r\n"),
            EXAMPLE.replace(" ", "\t").indent(2),
            EXAMPLE.replace(" ", "\u00a0"),
            EXAMPLE.replace(": ", "：").replace("(", "（").replace(")", "）").replace(", ", "，"),
            EXAMPLE
                .replace("Park", "“the park”")
                .replace("Title", "TITLE")
                .replace("walks", "Walks")
                .replace("\n", "\n\n"))) {
      for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
        SourceText source =
            SourceText.decode("story.toon", ("\ufeff" + typed).getBytes(charset), Path.of(""));
        Production production = Scenes.STUDIO.load(source, Scenes.STUDIO.library());
        assertThat(production.warnings()).as(typed).isEmpty();
        assertThat(Scenes.trace(production)).as(typed).isEqualTo(clean);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Biscut: Hi                     | new-speaker    | 1  | "Biscuit"
          Titel: Hi                      | new-speaker    | 1  | "Title"
          Setting: Park                  | new-speaker    | 1  | "Place"
          She said this: go              | new-speaker    | 1  | put a name
          Noor: (woried) Hi              | not-understood | 8  | "worried"
          [Noor dnaces]                  | not-understood | 7  | "dances"
          [Nooor waves]                  | not-understood | 2  | "Noor"
          [Noor walks to Biscut]         | not-understood | 16 | "Biscuit"
          [Noor walks]                   | not-understood | 7  | add a name
          [Noor]                         | not-understood | 2  | add an action
          [Noor does not wave]           | not-understood | 12 | what does happen
          [Noor enters twice]            | not-understood | 14 | who, then what
          [Noor waves                    | open-bracket   | 1  | ]
          Noor: (sad Hi                  | open-bracket   | 7  | close it
          Noor: (sad, angry) Hi          | two-moods      | 13 | split
          Place: Prak                    | unknown-place  | 8  | "park"
          Cast: Tom (dgo)                | not-understood | 12 | "dog"
          Cast: noor                     | cast-twice     | 7  | another name
          [Noor drops the ball]          | cannot-act     | 7  | held first
          [Noor walks to Noor]           | cannot-act     | 7  | someone else
          Noor waves                     | no-speaker     | 1  | [ ]
          """)
  void whatIsNotUnderstoodGetsAWarning(String line, String code, int column, String fix) {
    List<Diagnostic> warnings =
        Scripts.loadPlain("Title: One\nCast: Noor (kid), Biscuit (dog)\n" + line).warnings();
    assertThat(warnings)
        .extracting(Diagnostic::code, Diagnostic::line, Diagnostic::column)
        .containsExactly(tuple(code, 3, column));
    assertThat(warnings.get(0).fix()).contains(fix);
  }

  @Test
  void namesThatAreAlikeOnPurposeGetNoWarning() {
    assertThat(play("Cast: Guard 1\nGuard 2: a\nTom: b\nTim: c\nCat: d").actors()).hasSize(5);
  }

  @Test
  void laterFaultsNameTheScriptsLinesInOneRun() {
    assertThat(
            check(
                Overrides.NONE,
                "Cast: Ada (./none.svg)\nMusic: none.ogg\nAda: ${who}\nSound: none.wav\nSize: big"))
        .extracting(Diagnostic::line, Diagnostic::code)
        .containsExactly(
            tuple(1, "missing-file"),
            tuple(2, "missing-file"),
            tuple(3, "unfilled-name"),
            tuple(4, "missing-file"),
            tuple(5, "bad-size"));
  }

  @Test
  void aValueNeverChangesTheStructure() {
    String hostile = "(sad) a: b\n[Bob exits] ${x}";
    Overrides values =
        Overrides.NONE
            .withValue("who", "Title: Ann, Lee")
            .withValue("x", hostile)
            .withValue("in", "beach")
            .withValue("as", "cat")
            .withValue("mood", "happy");
    Production production =
        load(
            values,
            "Title: ${x}\nPlace: ${in}\nCast: ${who} (${as})\n${who}: (${mood}) ${x}\n[${who} nods]\nCaption: ${$}{x}");
    Performance play = production.performance();
    assertThat(production.warnings()).isEmpty();
    assertThat(play.scene().title()).isEqualTo(hostile);
    assertThat(play.scene().place().id()).isEqualTo("beach");
    assertThat(play.actors()).extracting(role -> role.actor().body().id()).containsExactly("cat");
    assertThat(play.lines()).extracting(Line::text).containsExactly(hostile, "${x}");
    assertThat(moves(play)).singleElement().asString().startsWith("Title: Ann, Lee nod");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <stdin> | Ada: Hi                 | true
          <stdin> | ada: hi                 | true
          <stdin> | Title: Hi~Ada: Hi       | true
          <stdin> | [Ada waves]             | true
          <stdin> | ~# a scene~place: park  | false
          <stdin> | {"cast": {}}            | false
          <stdin> | Palce: park~script:~    | false
          <stdin> | Palce: park~cast: {a: } | false
          <stdin> | sise: 4k~fps: 24        | false
          <stdin> | ~                       | false
          a.TXT   | place: park             | true
          a.yaml  | Ada: Hi                 | false
          """)
  void aScriptIsToldFromASceneByItsEndingOrItsOpening(String name, String text, boolean plain) {
    assertThat(Script.is(SourceText.of(name, text.replace('~', '\n')))).isEqualTo(plain);
  }

  @Test
  void emptyAndOversizedScriptsAreRefused() {
    String crowd =
        IntStream.rangeClosed(0, Limits.ACTORS)
            .mapToObj(i -> "Guest " + i + ": Hi\n")
            .collect(Collectors.joining());
    assertThat(check(Overrides.NONE, "# nothing\n"))
        .extracting(Diagnostic::code)
        .containsExactly("empty-file");
    for (String script :
        List.of(
            crowd,
            "A: b\n".repeat(Limits.STEPS + 1),
            "[" + "a ".repeat(1001) + "]",
            "A: b\n[A hops 999999999 times]",
            "[wait 999 minutes]",
            "[wait]".repeat(400),
            "A: " + "(sad)".repeat(500))) {
      assertThat(check(Overrides.NONE, script))
          .extracting(Diagnostic::code)
          .containsExactly("limit");
    }
  }
}
