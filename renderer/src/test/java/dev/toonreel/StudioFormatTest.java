package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files with styles, acting, graphics and any layout keep their meaning in every later release. */
class StudioFormatTest {
  private static Film load(String name) throws URISyntaxException {
    Film film =
        new Toonreel()
            .withSize("320x180")
            .withFps("6")
            .load(Path.of(StudioFormatTest.class.getResource("format1/studio/" + name).toURI()));
    assertThat(film.warnings()).isEmpty();
    return film;
  }

  /** Returns each fact of a full trace as it comes true, such as {@code mug held_by fox}. */
  private static List<String> events(Film film) throws IOException {
    StringWriter trace = new StringWriter();
    film.fullTrace(trace, false, new RenderOptions());
    List<String> events = new ArrayList<>();
    Set<String> before = Set.of();
    for (JsonNode frame :
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(trace.toString())
            .readAll()) {
      Set<String> now = new LinkedHashSet<>(List.of("place " + frame.get("place").asText()));
      for (String list : List.of("actors", "props")) {
        frame
            .get(list)
            .properties()
            .forEach(
                each -> {
                  Stream.of(
                          "body", "visible", "posture", "on", "looking", "move", "mood", "saying",
                          "held_by")
                      .filter(each.getValue()::hasNonNull)
                      .forEach(
                          field ->
                              now.add(
                                  each.getKey()
                                      + " "
                                      + field
                                      + " "
                                      + each.getValue().get(field).asText()));
                  each.getValue()
                      .path("wears")
                      .forEach(item -> now.add(each.getKey() + " wears " + item.asText()));
                });
      }
      frame
          .get("texts")
          .forEach(
              text ->
                  now.add(
                      text.get("kind").asText()
                          + " "
                          + text.get("text").asText().replace('\n', ' ')));
      now.stream().filter(Predicate.not(before::contains)).forEach(events::add);
      before = now;
    }
    return events;
  }

  @Test
  void actingKeepsItsMeaning() throws Exception {
    assertThat(events(load("acting.yaml")))
        .contains("ada body woman", "ada wears boater", "fox visible false", "cloud body cloud")
        .containsSubsequence(
            "place den.svg",
            "fox on chair",
            "mug on desk",
            "ada visible true",
            "ada looking fox",
            "mug held_by fox",
            "mug on desk",
            "pear held_by ada",
            "pear held_by fox",
            "pear held_by ada",
            "ada on chair",
            "fox posture lying",
            "place kitchen",
            "cloud visible true");
  }

  @Test
  void graphicsKeepTheirMeaning() throws Exception {
    assertThat(String.join("|", events(load("graphics.yaml"))))
        .contains("Dev wears beard", "Mara wears apron", "Mara mood smug", "|logo ")
        .containsSubsequence(
            "title The quarter",
            "Mara saying Ask Nguyen.",
            "Pregunta a Nguyen.",
            "slide Sales",
            "slide Next",
            "Write")
        .containsSubsequence("Dev saying Here is what we do.", "banner Thank you")
        .contains("label Mara Nguyen", "subtitle June was better.", "Dev saying June");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "loose.txt",
        "markdown.md",
        "screenplay.fountain",
        "play.txt",
        "transcript.txt",
        "subtitles.srt",
        "subtitles.vtt",
        "prose.txt"
      })
  void aLayoutKeepsWhoSaysWhat(String script) throws Exception {
    assertThat(String.join("|", events(load(script))).toLowerCase(Locale.ROOT))
        .containsSubsequence("mara saying is it ready?", "dev saying nearly");
  }
}
