package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainTest {
  private static final String SCRIPT =
      """
      # Monday
      Length: 45 seconds
      Cast: Mara (a barista with a ponytail)

      **Setting:** a busy coffee shop

      **Mara:** Good morning.
      *Mara sits at the table.*
      **Mara:** Next, please.
      *Mara quibbles the zorp.*
      """;

  @TempDir Path folder;

  private static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text.replace('`', '"'));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private JsonNode reading(String name, String text) throws IOException {
    return json(Call.of("check", "--explain", "--json", write(name, text)).out())
        .get("readings")
        .get(0);
  }

  @Test
  void theJsonHasEachPromisedField() throws IOException {
    JsonNode reading = reading("a.md", SCRIPT);
    assertThat(reading.fieldNames())
        .toIterable()
        .containsExactly(
            "file", "layout", "style", "title", "cast", "places", "lines", "directions", "notes");
    assertThat(Stream.of("file", "layout", "style", "title").map(key -> reading.get(key).asText()))
        .containsExactly(folder.resolve("a.md").toString(), "markdown", "story", "Monday");
    ObjectNode mara = (ObjectNode) reading.get("cast").get(0);
    assertThat(mara.remove("wears")).map(JsonNode::asText).contains("ponytail", "apron");
    assertThat(reading.get("cast"))
        .isEqualTo(
            json(
                "[{`name`: `Mara`, `body`: `woman`, `role`: `barista`, `voice`: `woman`, `speaks`: true}]"));
    assertThat(reading.get("places"))
        .isEqualTo(
            json("[{`line`: 5, `text`: `a busy coffee shop`, `place`: `cafe`, `fit`: `staged`}]"));
    assertThat(reading.get("lines").get(1))
        .isEqualTo(json("{`line`: 9, `who`: [`Mara`], `text`: `Next, please.`}"));
    assertThat(reading.get("notes")).contains(json("{`line`: 2, `text`: `Length: 45 seconds`}"));
    JsonNode sits = reading.get("directions").get(0);
    assertThat(sits.fieldNames()).toIterable().containsExactly("line", "text", "fit", "steps");
    assertThat(sits.get("line").asInt()).isEqualTo(8);
    assertThat(sits.get("text").asText()).contains("sits at the table");
    assertThat(sits.get("fit").asText()).isIn("staged", "near");
    assertThat(sits.get("steps")).anyMatch(step -> step.path("who").asText().equals("Mara"));
  }

  @Test
  void whatIsSkippedHasAWarningAndNoSteps() throws IOException {
    JsonNode all = json(Call.of("check", "--explain", "--json", write("a.md", SCRIPT)).out());
    assertThat(all.at("/readings/0/directions"))
        .filteredOn(direction -> direction.get("line").asInt() == 10)
        .singleElement()
        .matches(
            direction ->
                direction.get("fit").asText().equals("skipped")
                    && direction.get("steps").isEmpty());
    assertThat(all.get("diagnostics")).anyMatch(warning -> warning.get("line").asInt() == 10);
  }

  @Test
  void aMoodShowsAsAStep() throws IOException {
    assertThat(reading("a.txt", "Ada: (sad) Oh.").at("/directions/0/steps"))
        .isEqualTo(json("[{`who`: `Ada`, `mood`: `sad`}]"));
  }

  @Test
  void theReadingStandsBesideTheLineNumbers() throws IOException {
    assertThat(Call.of("check", "--explain", write("a.md", SCRIPT)).out())
        .contains("layout markdown, style story, title Monday")
        .containsPattern("9 +line +Mara: Next, please\\.")
        .containsPattern("2 +note +Length: 45 seconds");
  }

  @Test
  void onATerminalAPlainScriptWithNoStyleIsToldOfStory() throws IOException {
    Path plain = write("plain.txt", "Ada: Hello.");
    assertThat(told(true, plain)).contains("--style story");
    assertThat(told(false, plain)).isEmpty();
    assertThat(told(true, plain, "--style", "classic")).doesNotContain("--style");
    assertThat(told(true, write("own.txt", "Style: classic\nAda: Hello.")))
        .doesNotContain("--style");
    assertThat(told(true, write("a.md", "**Ada:** Hello there, how are you?")))
        .doesNotContain("--style");
  }

  private String told(boolean onTerminal, Path script, String... options) {
    Stream<Object> render = Stream.of("render", script, "-o", folder.resolve("a.srt"));
    Call call = Call.on(onTerminal, "", Stream.concat(render, Stream.of(options)).toArray());
    assertThat(call.exit()).isZero();
    return call.err();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Cast: Pat (a tired security lead in her 40s)          | role | security lead
          Cast: Pat (our new UX researcher, glasses)            | role | new UX researcher
          Cast: Pat (Head of Sales)                             | role | Head of Sales
          Cast: Pat (a cheerful actuary)                        | role | actuary
          Cast: Pat (a man with a big head)                     | role | null
          Pat (HR manager): Come in, please.                    | role | HR manager
          Pat: Hi, I'm Pat, your safety officer.                | role | safety officer
          Pat (she/her): Can you hear me?                       | body | woman
          Pat (he/him): Can you hear me?                        | body | man
          Narrator: Pat was a little owl in an oak tree.        | body | owl
          Narrator: One day, Pat the little fox went out.        | body | fox
          Narrator: Pat is a danger to us all.                  | role | null
          *Pat sits up* *slow zoom on her face*                 | body | woman
          *Pat sits up* *slow zoom on his face*                 | body | man
          Title: Pat the Brave Hedgehog                         | body | hedgehog
          Summary: Ann visits Pat, a kind old man.              | body | man
          Cast: Pat (a confident golden key)                    | body | key
          Pat (a ginger cat): Is there any more?                | body | cat
          Pat (meowing): Is there any more?                     | body | cat
          who: Pat (a robot), Ann                               | body | robot
          Cast: Pat (sleepy, big grey moustache)                | body | man
          [Pat yawns. He sits.] [Kevin walks in.]               | body | man
          """)
  void aScriptTellsWhoSomeoneIs(String line, String key, String value) throws IOException {
    assertThat(reading("a.txt", "Style: story\n" + line + "\nPat: Here I am.").get("cast"))
        .filteredOn(member -> member.get("name").asText().equals("Pat"))
        .map(member -> member.get(key).asText())
        .containsExactly(value);
  }

  @Test
  void aThingWearsACape() throws IOException {
    assertThat(
            reading("a.txt", "Style: story\n(Enter Magnet, wearing a cape.)\nMagnet: Behold!")
                .at("/cast/0/wears"))
        .isEqualTo(json("[`cape`]"));
  }

  @ParameterizedTest
  @CsvSource({"a museum, uniform", "a castle, armour"})
  void aGuardDressesForThePeriod(String place, String item) throws IOException {
    assertThat(reading("a.txt", "Setting: " + place + "\nGuard: Stop there.").at("/cast/0/wears"))
        .anyMatch(worn -> worn.asText().equals(item));
  }

  @ParameterizedTest
  @CsvSource({
    "'Length: 1 min / Milo: Is it bedtime? / Grandma: It is.', boy",
    "'Length: 1 min / Milo: Is it lunch time? / Grandma: It is.', man",
    "'Length: 1 min / [A friendly box with legs runs in.] / Parcelo: Hello!', box",
    "'Length: 1 min / Mia: Can we get a dog? / Dad: No.', girl",
    "'Length: 1 min / Mia: Can you pay my rent? / Dad: No.', woman",
    "'Title: The Giraffe Who Hid / Length: 1 min / Gerald: Hello! / Lion: Hello!', giraffe",
    "'Length: 1 min / Cast: Val (a volcano trying to stay calm) / Val: Hello!', volcano",
    "'Length: 1 min / Greg''s Computer: Hello!', computer"
  })
  void theScriptRoundSomeoneUndescribedCastsThem(String script, String body) throws IOException {
    assertThat(reading("a.txt", script.replace(" / ", "\n")).at("/cast/0/body").asText())
        .containsPattern("\\b" + body + "|_" + body);
  }

  @Test
  void aTitleOrAKindCastsNobodyNew() throws IOException {
    String script =
        """
        Style: story
        Cast: Dr. Lee, Head Sheep, Rookie Sheep, Astronomer (white coat, telescope)
        [The doctor waves. Two sheep walk in.]
        Astronomer: Good evening.
        """;
    assertThat(reading("a.txt", script).get("cast"))
        .hasSize(4)
        .last()
        .matches(member -> member.get("body").asText().matches("man|woman"));
  }
}
