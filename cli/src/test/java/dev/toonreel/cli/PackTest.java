package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackTest {
  @TempDir Path folder;

  private static JsonNode json(Object... args) throws IOException {
    Call call = Call.of(args);
    assertThat(call.exit()).as(call.err()).isZero();
    return new ObjectMapper().readTree(call.out());
  }

  private Path move(String id, String program) throws IOException {
    return Files.writeString(folder.resolve(id + ".move"), "when it starts\n" + program.indent(2));
  }

  private List<String> parts(Object move) throws IOException {
    return json("pack", "works-on", move, "--json", "--packs", folder)
        .valueStream()
        .map(
            row ->
                row.get("body").asText()
                    + ": "
                    + row.get("parts")
                        .valueStream()
                        .map(JsonNode::asText)
                        .collect(Collectors.joining(", ")))
        .toList();
  }

  @Test
  void swayGivesTheRowsOfItsPage() throws IOException {
    JsonNode table = json("pack", "works-on", "sway", "--json");
    assertThat(table.toString())
        .startsWith(
            """
        [{"body":"person","moves":true,"parts":["whole body","arms"]},\
        {"body":"dog","moves":true,"parts":["whole body","front legs"]},\
        {"body":"monster","moves":true,"parts":["whole body","arms"]},""");
    assertThat(table.findValuesAsText("body"))
        .startsWith("person", "dog", "monster", "bird", "cat", "kid")
        .contains("woman", "fox", "robot");
  }

  @Test
  void aMoveOfTheLegsDoesNothingForTheMonster() throws IOException {
    Path kick =
        move(
            "kick",
            "show the side view\nglide right leg 40, right shin -20 over 0.2 s\nglide right leg 0, right shin 0 over 0.2 s");
    assertThat(Call.of("pack", "works-on", kick).out().lines().limit(4))
        .containsExactly(
            "Body         Moves?  What moves",
            "person       yes     legs",
            "dog          yes     back legs",
            "monster      no");
  }

  @Test
  void eachBodyPlaysItsOwnVariant() throws IOException {
    move("greet", "set right arm 90");
    move("greet_fours", "show the side view\nsin wave on tail · every 12 s · amp 20");
    assertThat(parts("greet")).startsWith("person: arms", "dog: tail", "monster: arms");
  }

  @Test
  void onlyWhatShowsCounts() throws IOException {
    Files.writeString(
        folder.resolve("blob.svg"),
        """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
          <g id="tail"><rect x="48" y="60" width="4" height="9" fill="red"/><circle id="pivot" cx="50" cy="60" r="1"/></g>
          <rect x="20" y="40" width="60" height="60" fill="blue"/>
          <g id="head"><rect x="35" y="10" width="30" height="30"/><circle id="pivot2" cx="50" cy="40" r="1"/></g>
        </svg>""");
    Path move =
        move(
            "twitch",
            "set dx 0, torso 0.001, rot 360\nif (0):\n  set left arm 50\nglide head 5, tail 30 over 0.02 s\nglide head 0, tail 0 over 0.02 s");
    assertThat(parts(move)).contains("person: head", "dog: head, tail", "blob: head");
  }

  @Test
  void theListHoldsEveryKindAndFindsByWord() throws IOException {
    assertThat(json("pack", "list", "--json").findValuesAsText("kind"))
        .contains("move", "body", "place", "prop", "wardrobe");
    assertThat(json("pack", "list", "--json", "BEH:HOLD").findValuesAsText("id"))
        .containsExactly("sway");
    assertThat(json("pack", "list", "--json", "bodies", "legless").findValuesAsText("id"))
        .containsExactly("monster");
    assertThat(Call.of("pack", "list", "c4c:beh:hold").out())
        .matches("move  sway  .* Also: .*c4c:beh:hold.*\n");
    assertThat(Call.of("pack", "list", "qqxq"))
        .isEqualTo(new Call(0, "", "toonreel: no pack matches \"qqxq\"\n"));
  }

  @Test
  void aUsersPackReplacesItsNamesakeAndABrokenOneIsNamed() throws IOException {
    Path own = move("sway", "set head 5");
    assertThat(
            json("pack", "list", "sway", "--json", "--packs", folder)
                .valueStream()
                .filter(pack -> pack.get("id").asText().equals("sway"))
                .map(pack -> pack.get("file").asText()))
        .containsExactly(own.toString());
    Files.writeString(folder.resolve("sway.about.yaml"), "nmae: [");
    Call call = Call.of("pack", "list", "--packs", folder);
    assertThat(call.exit()).isZero();
    assertThat(call.err()).contains("warning: " + own + " cannot be read");
    assertThat(call.out()).contains("sway");
  }

  @Test
  void aKindsNameListsThatKindAlone() {
    assertThat(Call.of("pack", "list", "styles").out().lines())
        .allMatch(line -> line.startsWith("style "))
        .map(line -> line.split(" +", -1)[1])
        .containsExactly("classic", "explainer", "short", "story");
    assertThat(Call.of("pack", "list", "Styles", "explain").out())
        .contains("explainer")
        .doesNotContain("classic");
  }

  @Test
  void aMoveOfPosesShowsWhatTheyMove() throws IOException {
    assertThat(parts("thumbs_up"))
        .contains("woman: head, torso, arms", "monster: head, torso, arms");
    assertThat(Call.of("pack", "show", "thumbs_up").err()).contains("--json");
  }
}
