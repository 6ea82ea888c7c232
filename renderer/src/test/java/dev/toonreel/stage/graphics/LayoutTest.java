package dev.toonreel.stage.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.render.studio.Scenes;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No text covers a face or other text, or leaves the safe area. */
class LayoutTest {
  private static final Rectangle2D PICTURE = new Rectangle2D.Double(0, 0, 1, 1);
  private static final Rectangle2D SOCIAL = new Rectangle2D.Double(0, 0.14, 0.88, 0.61);
  private static final List<String> BODIES = List.of("woman", "man", "girl");

  private static final String SCRIPT =
      """
      title: What every new starter should know
      logo: rocket
      labels: true
      voice: none
      fps: 6
      script:
        - {who: a0, say: "Welcome. There are three things to know, and none of them takes long to learn."}
        - banner: Three things to know
        - {who: LAST, say: "Only three?", translation: "¿Solo tres?", mood: surprised}
        - wait: 1
        - slide: {title: Before you click, bullets: [Check the sender, Hover over the link]}
        - {who: a0, say: "Check who sent it, and look at the link."}
        - {label: Dr. Maximiliana Wolfeschlegelstein, detail: Head of information security}
        - bullet: Ask a colleague
        - {who: LAST, say: "And then ask somebody."}
        - slide: {title: Reports, chart: {Jan: 3, Feb: -5, Mar: 12}}
        - banner: Up again
        - {who: a0, say: "It works, as you can see from these."}
        - slide: none
        - {who: a0, say: "I am so glad that you came!", mood: happy}
        - {who: LAST, exit: right}
        - title: Thank you
      """;

  @ParameterizedTest
  @CsvSource({
    "explainer, 640x360, 1",
    "explainer, 360x360, 2",
    "story, 640x360, 3",
    "story, 360x360, 1",
    "short, 640x360, 2",
    "short, 360x360, 1",
    "short, 360x640, 1",
    "short, 360x640, 3",
    "classic, 640x360, 2",
    "classic, 360x640, 2"
  })
  void holdsInEveryStyleAndShape(String style, String size, int cast) {
    String actors =
        IntStream.range(0, cast)
            .mapToObj(
                i ->
                    "a"
                        + i
                        + ": {body: "
                        + BODIES.get(i)
                        + ", role: trainer, x: "
                        + (0.1 + 0.8 * (i + 0.5) / cast)
                        + "}")
            .collect(Collectors.joining(", "));
    Texts film =
        new Texts(
            Scenes.trace(
                Scenes.load(
                    "style: "
                        + style
                        + "\nsize: "
                        + size
                        + "\ndesign: broadcast\ncast: {"
                        + actors
                        + "}\n"
                        + SCRIPT.replace("LAST", "a" + (cast - 1)))));
    assertThat(film.frames().stream().flatMap(Texts::in).map(text -> text.get("kind").asText()))
        .contains("title", "logo", "label", "banner", "slide", "subtitle");
    assertThat(film.faults(style.equals("short") ? SOCIAL : PICTURE)).isEmpty();
  }

  @Test
  void aSubtitleLeavesTheFootForAFaceThatIsThere() {
    Texts film =
        Texts.of(
            "speech: subtitles\nground: 0.995\ncast: {a: {body: person, height: 200}}\nscript: [{who: a, say: \"Down here, look.\\nNo, lower!\"}]");
    assertThat(film.all("subtitle")).hasSize(1);
    assertThat(film.faults(PICTURE)).isEmpty();
  }

  @Test
  void captionsThatShowTogetherStackUpwards() {
    List<Rectangle2D> boxes =
        Texts.of("script: [{together: [{caption: One}, {caption: Two}]}]")
            .shown("caption", 1)
            .map(text -> Texts.box(text.get("box")))
            .toList();
    assertThat(boxes.get(0).getMaxY()).isBetween(0.97, 1.0);
    assertThat(boxes.get(1).getMaxY()).isLessThan(boxes.get(0).getMinY());
  }
}
