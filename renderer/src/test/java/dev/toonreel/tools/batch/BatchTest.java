package dev.toonreel.tools.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.Quality;
import dev.toonreel.media.Decoded;
import dev.toonreel.media.Format;
import dev.toonreel.render.Stills;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Size;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.tools.Fault;
import dev.toonreel.tools.parts.Share;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
  private static final String SQUARE =
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' height='9' fill='%s'/></svg>";

  @TempDir Path folder;
  Trial trial;

  @BeforeEach
  void writeGreetings() throws IOException {
    trial = new Trial(folder);
    trial.write("hi.yaml", Trial.GREETING);
    trial.write("rows.csv", "name\nAda\nBo\nCy\n");
  }

  @Test
  void aBrokenRowFailsAloneAndIsReportedWithItsLine() throws Exception {
    trial.write("hi.yaml", Trial.GREETING.replace("white", "${place}"));
    trial.write("rows.csv", "name,place\nAda,white\n\nBo,wihte\nCy\nDi,red\n");
    trial.report = folder.resolve("report.json");
    trial.run();

    assertThat(trial.files()).containsExactly("hi-1.vtt", "hi-4.vtt");
    assertThat(trial.out.resolve("hi-4.vtt")).content().contains("Hello Di");
    JsonNode report = new ObjectMapper().readTree(trial.report.toFile());
    assertThat(report.path("ok").asBoolean(true)).isFalse();
    assertThat(report.path("retry").asBoolean(true)).isFalse();
    assertThat(report.findValuesAsText("status"))
        .containsExactly("rendered", "failed", "failed", "rendered");
    assertThat(report.at("/clips/1/line").asInt()).isEqualTo(4);
    assertThat(report.at("/clips/1/errors/0/code").asText()).isEqualTo("unknown-place");
    assertThat(report.at("/clips/2/errors/0/line").asInt()).isEqualTo(5);
    assertThat(report.at("/clips/0/seconds").isNumber()).isTrue();
  }

  @Test
  void onlyClipsWhoseFilesChangedInContentAreRenderedAgain() throws Exception {
    trial.write("hi.yaml", Trial.GREETING.replace("white", "${art}.svg"));
    trial.write("rows.csv", "name,art\nAda,a\nBo,b\nCy,a\n");
    trial.write("a.svg", SQUARE.formatted("red"));
    Path b = trial.write("b.svg", SQUARE.formatted("red"));
    assertThat(trial.rendered()).hasSize(3);

    Files.setLastModifiedTime(b, FileTime.fromMillis(0));
    assertThat(trial.rendered()).isEmpty();
    trial.write("a.svg", SQUARE.formatted("tan"));
    assertThat(trial.rendered()).containsExactly("hi-1", "hi-3");
  }

  @Test
  void oneBrandFileRestylesEveryRowAndAChangeToItRendersThemAgain() throws Exception {
    String kit = "extends: classic\nlogo: logo.svg\npalette: {accent: %s}\n";
    Path brand = trial.write("kit/acme.style.yaml", kit.formatted("red"));
    trial.write("kit/logo.svg", SQUARE.formatted("tan"));
    trial.write(
        "hi.yaml",
        "size: 64x36\nfps: 1\nplace: white\nscript: [{banner: 'Hello ${name}'}, {wait: 2}]\n");
    trial.write("rows.csv", "name\n" + "Ada\n".repeat(20));
    trial.formats = List.of(Format.GIF);
    trial.overrides = Overrides.NONE.withStyle(brand.toString());
    assertThat(trial.rendered()).hasSize(20);
    assertThat(trial.rendered()).isEmpty();
    byte[] red = Files.readAllBytes(trial.out.resolve("hi-20.gif"));
    trial.write("kit/acme.style.yaml", kit.formatted("blue"));
    assertThat(trial.rendered()).hasSize(20);
    assertThat(Files.readAllBytes(trial.out.resolve("hi-20.gif"))).isNotEqualTo(red);
    trial.write("kit/logo.svg", SQUARE.formatted("teal"));
    assertThat(trial.rendered()).hasSize(20);
  }

  @Test
  void aChangedRowOrOptionRendersAgain() throws Exception {
    trial.run();
    trial.write("rows.csv", "name\nAda\nBob\nCy\n");
    assertThat(trial.rendered()).containsExactly("hi-2");
    trial.quality = Quality.BEST;
    assertThat(trial.rendered()).hasSize(3);
    trial.overrides = Overrides.NONE.withSize(new Size(64, 36));
    assertThat(trial.rendered()).hasSize(3);
    assertThat(trial.rendered()).isEmpty();
    trial.force = true;
    assertThat(trial.rendered()).hasSize(3);
  }

  @Test
  void aNewPackThatShadowsABuiltInOneRendersAgain() throws Exception {
    trial.write("hi.yaml", Trial.GREETING + "packs: mine\ncast: {ada: {body: person}}\n");
    trial.write("mine/unused.move", "when it starts\n  wait 1 s\n");
    trial.run();
    trial.write("mine/unused.move", "when it starts\n  wait 2 s\n");
    assertThat(trial.rendered()).isEmpty();
    trial.write("mine/breathe.move", "when it starts\n  sin wave on head, every 2 s, amp 9\n");
    assertThat(trial.rendered()).hasSize(3);
  }

  @Test
  void anOutputThatIsGoneOrAlteredIsRenderedAgain() throws Exception {
    trial.formats = List.of(Format.VTT, Format.PNG);
    trial.run();
    trial.write(
        "out/hi-1.vtt", Files.readString(trial.out.resolve("hi-1.vtt")).replace("Ada", "Eve"));
    Files.delete(trial.out.resolve("hi-3/0002.png"));
    assertThat(trial.rendered()).containsExactly("hi-1", "hi-3");
    assertThat(trial.out.resolve("hi-1.vtt")).content().contains("Ada");
  }

  @Test
  void setBeatsARowWhichBeatsVars() throws Exception {
    trial.write(
        "hi.yaml",
        "place: white\nvars: {a: var, b: var, c: var}\nscript: [{caption: '${a} ${b} ${c}'}]\n");
    trial.write("rows.csv", "A,B\nrow,row\n");
    trial.overrides = Overrides.NONE.withValue("a", "set");
    trial.run();
    assertThat(trial.out.resolve("hi-1.vtt")).content().contains("set row var");
  }

  @Test
  void aMisspeltColumnDoesNotQuietlyGiveTheDefault() throws Exception {
    trial.write(
        "hi.yaml", "place: white\nvars: {name: friend}\nscript: [{caption: '${name} ${age}'}]\n");
    trial.write("rows.csv", "nmae,age,email\nAda,3,a@example.org\n");
    assertThat(trial.run().warnings())
        .extracting(Fault::message)
        .containsExactly("the column \"nmae\" is not used, and no column fills ${name}");
    trial.write("rows.csv", "name,age,email\nAda,3,a@example.org\n");
    assertThat(trial.run().warnings()).isEmpty();
  }

  @Test
  void shardsShareAFolderAndTogetherMakeEveryClipOnce() throws Exception {
    trial.shard = new Share(2, 2);
    assertThat(trial.rendered()).containsExactly("hi-2");
    trial.shard = new Share(1, 2);
    assertThat(trial.rendered()).containsExactly("hi-1", "hi-3");
    trial.shard = new Share(9, 9);
    assertThat(trial.run().ok()).isTrue();
    trial.shard = Share.ALL;
    assertThat(trial.run().skipped()).isEqualTo(3);
  }

  @Test
  void noOutputOrReportReplacesAnInputEvenOfALaterClip() throws Exception {
    trial.write("hi.yaml", Trial.GREETING.replace("white", "${place}"));
    trial.write("rows.csv", "name,place\nAda,white\nBo,white\nCy,white\nDi,out/hi-1/0000.png\n");
    Path input = Files.createDirectories(trial.out.resolve("hi-1")).resolve("0000.png");
    Stills.write(new BufferedImage(3, 3, BufferedImage.TYPE_INT_RGB), input);
    byte[] before = Files.readAllBytes(input);
    trial.formats = List.of(Format.PNG);

    assertThat(trial.run().clips().get(0).errors())
        .extracting(Fault::code)
        .containsExactly("overwrites-input");
    assertThat(input).hasBinaryContent(before);
    trial.report = trial.data;
    assertThatThrownBy(trial::batch).hasMessageContaining("would overwrite an input");
  }

  @Test
  void aFailureOfTheMachineIsWorthARetry() throws Exception {
    Files.createDirectories(
        trial
            .out
            .resolve(".toonreel")
            .resolve(new Digest().add("hi-2.vtt").hex())
            .resolve("in the way"));
    Report report = trial.run();
    assertThat(report.clips()).extracting(Outcome::retry).containsExactly(false, true, false);
    assertThat(report.retry()).isTrue();
  }

  @Test
  void aFolderGivesItsScenesAndNothingElse() throws Exception {
    trial.write("all/one.yaml", "place: white\n");
    trial.write("all/act 2/one.json", "{\"place\": \"red\"}");
    trial.write("all/slip.yml", "cast: [\n");
    trial.write("all/nod.about.yaml", "toonreel: 1\nname: Nod\n");
    trial.write("all/nod.json", "{\"toonreel\": 1, \"scripts\": []}");
    trial.write("all/.hidden.yaml", "place: white\n");
    trial.write("all/cues.json", "{\"mouthCues\": []}");
    trial.write(
        "all/README.txt", "These are our scenes.\nSee https://example.org\nNote: be kind.\n");
    trial.scenes = List.of(folder.resolve("all"), folder.resolve("all/one.yaml"));
    trial.data = null;

    Report report = trial.run();
    assertThat(report.clips())
        .extracting(Outcome::name)
        .containsExactly("act 2/one", "one", "slip");
    assertThat(trial.files()).containsExactly("act 2/one.vtt", "one.vtt");
    assertThat(report.passedOver())
        .map(file -> Path.of(file).getFileName().toString())
        .containsExactly("README.txt", "cues.json");
    Path script = trial.write("all/talk.txt", "Ada: Hello.\n[Ada waves]\n");
    assertThat(new SceneFiles(trial.scenes, trial.out, new Inputs()).scenes())
        .extracting(SceneFiles.Found::file)
        .contains(script);
  }

  @Test
  void aKilledBatchResumesAndLeavesNothingStray() throws Exception {
    List<String> numbers = IntStream.rangeClosed(1, 30).mapToObj(Integer::toString).toList();
    trial.write("rows.csv", "name\n" + String.join("\n", numbers));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process first =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Trial.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    try (BufferedReader finished = first.inputReader(StandardCharsets.UTF_8)) {
      assertThat(finished.lines().anyMatch("hi-5"::equals)).isTrue();
      first.destroyForcibly().waitFor();
    } finally {
      first.destroyForcibly();
    }

    trial.formats = List.of(Format.MP4);
    assertThat(trial.run().skipped()).isGreaterThanOrEqualTo(5);
    assertThat(trial.files())
        .containsExactlyInAnyOrderElementsOf(
            numbers.stream().map(number -> "hi-" + number + ".mp4").toList());
    for (String file : trial.files()) {
      assertThat(Decoded.of(trial.out.resolve(file)).frames()).hasSize(3);
    }
  }

  @Test
  void aClipWhoseFileIsSavedWhileItIsMadeIsMadeAgain() throws Exception {
    String picture =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' height='9' fill='%s'/></svg>";
    Path prop = trial.write("box.svg", picture.formatted("red"));
    trial.write(
        "hi.yaml",
        "size: 32x18\nfps: 1\nduration: 1\nplace: white\nprops: {box: {image: box.svg}}\n");
    trial.data = null;
    trial.formats = List.of(Format.GIF);
    trial.progress =
        (done, frames) ->
            assertThatCode(() -> Files.writeString(prop, picture.formatted("tan")))
                .doesNotThrowAnyException();
    assertThat(trial.rendered()).containsExactly("hi");
    trial.progress = (done, frames) -> {};
    // Even with the first content back, nothing says which of the two the clip shows.
    Files.writeString(prop, picture.formatted("red"));
    assertThat(trial.rendered()).containsExactly("hi");
    assertThat(trial.rendered()).isEmpty();
  }
}
