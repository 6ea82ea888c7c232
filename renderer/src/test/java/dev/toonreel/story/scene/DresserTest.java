package dev.toonreel.story.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.story.world.Actor;
import dev.toonreel.tools.Studio;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DresserTest {
  private static List<String> wears(Production production, String id, double time) {
    return Scenes.actor(production, id, time)
        .get("wears")
        .valueStream()
        .map(JsonNode::asText)
        .toList();
  }

  private static Production load(Path file, String style) {
    Studio studio = Scenes.STUDIO.with(Overrides.NONE.withStyle(style));
    return studio.load(new Inputs().text(file, Location.CALL), studio.library());
  }

  @Test
  void stepsChangeOneSlotAndUsualClothesFillWhatIsLeft() {
    Production film =
        Scenes.load(
            """
        cast: {ada: {body: woman, wears: [afro, dress, cap]}}
        script:
          - {wait: 0.2}
          - {who: ada, wear: crown, for: 0.2}
          - {who: ada, wear: jeans, for: 0.2}
          - {who: ada, take_off: hat, for: 0.2}
        """);
    assertThat(wears(film, "ada", 0.1)).containsExactly("afro", "cap", "dress");
    assertThat(wears(film, "ada", 0.3)).containsExactly("afro", "crown", "dress");
    assertThat(wears(film, "ada", 0.5)).containsExactly("afro", "crown", "jeans", "blouse");
    assertThat(wears(film, "ada", 0.7)).containsExactly("afro", "jeans", "blouse");
  }

  @Test
  void givenKeysBeatLooks() {
    Actor actor =
        Scenes.load(
                "cast: {bo: {looks: a sad old king with red hair, body: woman, wears: [bob], colors: {skin: '#010203'}}}")
            .performance()
            .actors()
            .get(0)
            .actor();
    assertThat(List.of(actor.body().id(), actor.mood(), actor.role()))
        .containsExactly("woman", "sad", "king");
    assertThat(actor.body().worn())
        .extracting(each -> each.item().id())
        .contains("bob")
        .doesNotContain("crown");
    assertThat(actor.body().slots()).containsEntry("skin", new Color(1, 2, 3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {body: man, wears: [hodie]} | unknown-item
      {body: man, build: tall} | unknown-build
      {body: dog, wears: [apron]} | does-not-fit
      {body: man, colors: {fur: red}} | unknown-slot
      """)
  void faultsAreNamed(String actor, String code) {
    assertThat(Scenes.check("cast: {a: " + actor + "}\nscript: [{wait: 1}]"))
        .extracting(Diagnostic::code)
        .containsExactly(code);
  }

  @Test
  void aSharedCastLooksTheSameInASceneAndAScript(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("team.cast.yaml"), "Mara: {looks: a nurse}\nPip: robot\n");
    Production scene =
        load(
            Files.writeString(
                folder.resolve("scene.yaml"), "cast: team.cast.yaml\nscript: [{wait: 1}]"),
            "classic");

    assertThat(scene.performance().actors())
        .extracting(each -> each.actor().body().id())
        .containsExactly("woman", "robot");

    Production script =
        load(
            Files.writeString(folder.resolve("script.txt"), "Cast: team.cast.yaml\nMara: Hello.\n"),
            "classic");
    assertThat(script.performance().actors()).hasSize(1);
    assertThat(wears(script, "Mara", 0)).contains("scrubs").isEqualTo(wears(scene, "Mara", 0));
  }

  @Test
  void anEntranceDressesSomeoneAndAnothersPronounDoesNotCount(@TempDir Path folder)
      throws IOException {
    Production film =
        load(
            Files.writeString(
                folder.resolve("script.txt"),
                "Setting: office\nTom: Hi.\n[Anna enters in a hard hat and stops behind his chair.]\nAnna: Hi.\n"),
            "story");
    assertThat(Scenes.actor(film, "Anna", 0).get("body").asText()).isEqualTo("woman");
    assertThat(wears(film, "Anna", 0)).contains("hard_hat");
  }

  @ParameterizedTest
  @CsvSource({"classic,bird,person", "story,owl,woman"})
  void theStyleDecidesHowAScriptIsCast(String style, String owl, String anna, @TempDir Path folder)
      throws IOException {
    Production film =
        load(Files.writeString(folder.resolve("script.txt"), "Owl: Hi.\nAnna: Hi.\n"), style);
    assertThat(film.performance().actors())
        .extracting(each -> each.actor().body().id())
        .containsExactlyInAnyOrder(owl, anna);
  }

  @Test
  void aDescriptionMayHoldCastKeys(@TempDir Path folder) throws IOException {
    Production film =
        load(
            Files.writeString(
                folder.resolve("script.txt"),
                "Cast: Mara (a barista, wears: [bun, suit], mood: sad)\nMara: Hi.\n"),
            "story");
    assertThat(wears(film, "Mara", 0)).containsExactly("bun", "suit");
    assertThat(film.performance().actors().get(0).actor().mood()).isEqualTo("sad");
  }
}
