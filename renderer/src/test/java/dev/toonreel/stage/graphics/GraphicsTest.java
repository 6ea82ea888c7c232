package dev.toonreel.stage.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.Film;
import dev.toonreel.RenderOptions;
import dev.toonreel.Toonreel;
import dev.toonreel.render.Subtitle;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Digest;
import dev.toonreel.stage.Performance;
import dev.toonreel.story.step.NewSlide;
import dev.toonreel.tools.check.Checker;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What shows when. */
class GraphicsTest {
  private static final String ONE = "voice: none\ncast: {mara: {body: woman, role: coach}}\n";

  @TempDir Path folder;

  @Test
  void labelsAndBannersTakeNoTimeAndStayAsLongAsTheManualSays() {
    Texts film =
        Texts.of(
            "script: [{label: Mara, detail: Coach}, {banner: Thirty characters take 2 secs.}, {wait: 5}]");
    assertThat(film.frames()).hasSize(50);
    assertThat(film.at("label", 3.9)).containsExactly("Mara\nCoach");
    assertThat(film.at("label", 4)).isEmpty();
    assertThat(film.at("banner", 2.9)).hasSize(1);
    assertThat(film.at("banner", 3)).isEmpty();
  }

  @Test
  void aSecondBannerWaitsUntilTheFirstIsRead() {
    Texts film = Texts.of("script: [{banner: One, stay: 9}, {banner: Two, stay: 1}, {wait: 4}]");
    assertThat(Stream.of(1.4, 1.5, 2.4, 2.5).map(time -> film.at("banner", time)))
        .containsExactly(List.of("One"), List.of("Two"), List.of("Two"), List.of());
  }

  @Test
  void aSpeakerWithARoleIsIntroducedOnce() {
    String script =
        "labels: true\n"
            + ONE
            + "script: [FIRST{who: mara, say: Hi.}, {wait: 4}, {who: mara, say: Again.}]";
    Texts film = Texts.of(script.replace("FIRST", ""));
    assertThat(film.at("label", 1)).containsExactly("Mara\nCoach");
    assertThat(film.at("label", 6)).isEmpty();
    assertThat(Texts.of(script.replace("FIRST", "{label: Mara Okafor}, ")).all("label"))
        .containsExactly("Mara Okafor");
  }

  @Test
  void bulletsBuildAndANewPlaceEndsTheSlide() {
    Texts film =
        Texts.of(
            "script: [{slide: Plan}, {slide: {chart: {Jan: 3}}}, {wait: 1}, {bullet: Call}, {wait: 1}, {place: park}, {wait: 1}]");
    assertThat(film.all("slide")).containsExactly("Plan\nJan 3", "Plan\nCall\nJan 3");
    assertThat(film.at("slide", 2)).isEmpty();
  }

  @Test
  void aPresenterStepsAsideAndPointsAtTheScreen() {
    Texts film =
        Texts.of(
            "style: explainer\n"
                + ONE.replace("role", "x: 0.68, role")
                + "script: [{wait: 1}, {slide: Plan}, {wait: 4}]");
    JsonNode mara = film.frame(3.4).at("/actors/mara");
    Rectangle2D slide = Texts.box(film.shown("slide", 3.4).findFirst().orElseThrow().get("box"));
    assertThat(slide.getWidth() * 1920 / (slide.getHeight() * 1080))
        .as("the screen's shape")
        .isCloseTo(16 / 9.0, within(0.01));
    assertThat(mara.get("looking").asText()).isEqualTo("slide");
    assertThat(Math.min(mara.at("/hands/0/1").asDouble(), mara.at("/hands/1/1").asDouble()))
        .isLessThan(film.frame(0).at("/actors/mara/hands/1/1").asDouble() - 0.1);
    assertThat(film.faults(new Rectangle2D.Double(0, 0, 1, 1))).isEmpty();
  }

  @Test
  void aChartTakesValuesAndLabelsFromVariables() {
    assertThat(
            Texts.of(
                    "vars: {who: Ada, score: '$1,200'}\nscript: [{slide: {chart: {'${who}': '${score}', All: 25000000}}}, {wait: 1}]")
                .all("slide"))
        .containsExactly("Ada $1,200\nAll 25M");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-4.5|-4.5",
        "1,200|1200",
        "-$1,200.50|-1200.5",
        "45%|45",
        "3,5 €|3.5",
        "1.234,5|1234.5",
        "1 200 km|1200",
        "2k|2000",
        "0,125|0.125",
        "1e300|1e300"
      })
  void aBarReadsANumberAsASpreadsheetShowsIt(String typed, double value) {
    NewSlide slide =
        (NewSlide)
            Scenes.load("script: [{slide: {chart: {A: '" + typed + "'}}}]")
                .performance()
                .scene()
                .script()
                .get(0)
                .action();
    assertThat(slide.chart().get(0).value()).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "script: [{slide: {chart: {A: lots}}}, {wait: 2}]|bad-number",
        "script: [{wait: 2}, {banner: Bye}]|never-shown",
        "palette: {accent: bleu}|unknown-colour",
        "font: Comic Sans|unknown-font"
      })
  void aSlipIsNamed(String scene, String code) {
    assertThat(Scenes.check(scene)).extracting(Diagnostic::code).containsExactly(code);
  }

  @Test
  void wordsComeAFewAtATimeAndIncludeTheSpokenOne() {
    String line = "Well, \"nobody\" told me that the meeting had moved to Thursday.";
    Texts film = Texts.of("speech: words\n" + ONE + "script: [{who: mara, say: '" + line + "'}]");
    assertThat(String.join(" ", film.all("words"))).isEqualTo(line);
    assertThat(film.all("words")).allMatch(words -> words.split(" ", -1).length <= 3);
    assertThat(film.frames())
        .filteredOn(frame -> frame.at("/actors/mara/word").isTextual())
        .isNotEmpty()
        .allSatisfy(
            frame ->
                assertThat(frame.at("/texts/0/text").asText())
                    .contains(frame.at("/actors/mara/word").asText()));
  }

  @Test
  void aLongSpeechIsPagedInBubblesAlwaysAndInFilesOnlyWithPaging() {
    String line = "This sentence is one of six in a long speech. ".repeat(6).strip();
    String scene = ONE + "script: [{who: mara, say: " + line + "}]";
    assertThat(Texts.of(scene).all("bubble"))
        .isNotEmpty()
        .allMatch(page -> page.length() <= 120 && page.endsWith("."));
    assertThat(Scenes.load(scene).reel(false).subtitles())
        .extracting(Subtitle::text)
        .containsExactly(line);
    assertThat(Scenes.load("paging: true\n" + scene).reel(false).subtitles()).hasSize(6);
  }

  @Test
  void aScriptThatEndsOnABannerLastsUntilItIsRead() throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("a.txt"), "Ada: Bye.\nOn screen: See you all again next week\n");
    assertThat(Checker.check(Scenes.STUDIO, "a.txt", Files.newInputStream(script)).diagnostics())
        .isEmpty();
  }

  @Test
  void aVideoPlaysFromItsSlidesStartAndHoldsItsLastFrame() throws Exception {
    Path colours =
        Files.writeString(
            folder.resolve("colours.yaml"),
            "size: 64x36\nfps: 5\nplace: red\nscript: [{wait: 1}, {place: blue}, {wait: 1}]");
    new Toonreel().load(colours).render(folder.resolve("clip.mp4"));
    Path scene =
        Files.writeString(
            folder.resolve("a.yaml"),
            "size: 160x90\nplace: white\nscript: [{wait: 3}, {slide: clip.mp4}, {wait: 9}]");
    Film film = new Toonreel().load(scene);
    for (double time : List.of(4.1, 3.9, 11.0, 3.6)) {
      Color shown = new Color(film.still(time, new RenderOptions()).getRGB(112, 36));
      assertThat(time < 4 ? shown.getRed() : shown.getBlue())
          .as("at %s s", time)
          .isGreaterThan(240);
      assertThat(time < 4 ? shown.getBlue() : shown.getRed()).as("at %s s", time).isLessThan(15);
    }
  }

  @Test
  void aGraphicLooksTheSameWheneverItStarts() {
    assertThat(look(1)).isEqualTo(look(7));
  }

  private static String look(int delay) {
    Performance film =
        Scenes.load(
                "script: [{wait: "
                    + delay
                    + "}, {label: A}, {banner: B}, {slide: {bullets: [C], chart: {D: 1}}}, {wait: 2}]")
            .performance();
    return new Digest().addAll(film.play().frame(delay + 0.25, false).onScreen()).hex();
  }

  private Production script(String text) throws IOException {
    return new Toonreel()
        .withSize("160x90")
        .withFps("10")
        .studio()
        .estimating()
        .load(Files.writeString(folder.resolve("a.txt"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "End card: See you\n",
        "THE END\n",
        "End card: See you\n[Fade out.]\n",
        "End card: See you\nNarrator: Out now.\n"
      })
  void anEndCardHasTheWholePictureToTheLastFrame(String ending) throws IOException {
    Production film = script("Style: explainer\nSetting: a park\nAda: Bye.\n\n" + ending);
    List<JsonNode> frames = Scenes.trace(film);
    assertThat(new Texts(frames).faults(new Rectangle2D.Double(0, 0, 1, 1))).isEmpty();
    assertThat(Texts.in(frames.get(frames.size() - 1)).map(text -> text.get("kind").asText()))
        .contains("banner");
    BufferedImage last =
        film.footage(film.size(), false).stills().apply(film.performance().duration() - 0.1);
    assertThat(last.getRGB(150, 5)).as("the style's accent").isEqualTo(0xff1f6fde);
  }

  @Test
  void anEndCardBeforeMoreTalkIsABanner() throws IOException {
    assertThat(
            Scenes.trace(
                script("Setting: a park\nAda: Bye.\nEnd card: See you\nAda: One more thing.\n")))
        .allMatch(frame -> frame.at("/actors/Ada/visible").asBoolean());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "title: Our plan\nscript: [{slide: Plan}, {wait: 4}]",
        "script: [{slide: Plan}, {title: Our plan}, {wait: 1}]"
      })
  void aStorybookTitleAndASlideKeepApart(String scene) {
    Texts film = Texts.of(scene);
    assertThat(List.of(film.all("title"), film.all("slide")))
        .containsExactly(List.of("Our plan"), List.of("Plan"));
    assertThat(film.faults(new Rectangle2D.Double(0, 0, 1, 1))).isEmpty();
  }

  @Test
  void aLabelGoesOnTheSideOfWhomItNames() {
    Texts film =
        Texts.of(
            "cast: {ada: {body: woman, x: 0.2}, bo: {body: man, x: 0.8}}\nscript: [{label: Bo Lee}, {wait: 1}]");
    assertThat(Texts.box(film.shown("label", 0.5).findFirst().orElseThrow().get("box")).getMinX())
        .isGreaterThan(0.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '/',
      value = {
        "Slipnest: Lose the Shoebox/Slipnest",
        "Episode 7: The Long Road/The Long Road",
        "Everyday English: Hotels/Hotels",
        "Rain - a short film/Rain",
        "Lunch at 12:30/Lunch at 12:30"
      })
  void aTitleHasOneMainPart(String title, String main) {
    assertThat(Billing.of(title).main()).isEqualTo(main);
  }

  @Test
  void aDarkLogoGetsALightEndCard() throws IOException {
    Files.writeString(
        folder.resolve("logo.svg"),
        "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='30'><rect width='90' height='30' fill='#223'/></svg>");
    Production film = script("Style: story\nLogo: logo.svg\nAda: Bye.\nEnd card: See you\n");
    assertThat(
            film.footage(film.size(), false)
                .stills()
                .apply(film.performance().duration() - 0.1)
                .getRGB(150, 5))
        .isEqualTo(0xffffffff);
  }

  @Test
  void aWordmarkStaysBesideASlide() throws IOException {
    Path logo =
        Files.writeString(
            folder.resolve("wide.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg'><rect width='400' height='50'/></svg>");
    Texts film =
        Texts.of(
            "style: explainer\nlogo: '"
                + logo
                + "'\n"
                + ONE
                + "script: [{slide: Plan}, {wait: 3}]");
    assertThat(film.at("slide", 2.5)).hasSize(1);
    assertThat(film.at("logo", 2.5)).hasSize(1);
  }
}
