package dev.toonreel.tools.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.render.Reel;
import dev.toonreel.render.Stills;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.trace.TraceFields;
import dev.toonreel.stage.trace.TraceWriter;
import dev.toonreel.tools.Studio;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffTest {
  private static final Terms EXACT = terms(Terms.DEFAULT_TOLERANCE);
  private static final String SCENE =
      "size: 320x180\nfps: 10\nduration: 2\nplace: white\ncast: {ada: {body: person, x: 0.3, idle: none}}\n";
  private static final String NOD =
      "when it starts\n  wait 0.5 s\n  glide head %s over 1 s (linear)\n  wait 0.5 s\n";

  private final Studio studio = new Studio();
  @TempDir Path folder;

  private static Terms terms(double tolerance) {
    return new Terms(tolerance, false, false, 0, Double.POSITIVE_INFINITY, null, Map.of(), null);
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private Diff diff(String older, String newer, Terms terms) throws IOException {
    return new Diff(studio, older, newer, InputStream.nullInputStream(), terms);
  }

  private String trace(String scene, boolean joints) throws IOException {
    Performance performance = studio.load(Path.of(file("traced.yaml", scene))).performance();
    StringWriter text = new StringWriter();
    TraceWriter.write(
        performance, 0, performance.frameCount(), new TraceFields(joints, false), text);
    return text.toString();
  }

  @Test
  void tellsWhichChannelDiffersWhenAndByHowMuch() throws IOException {
    String older = file("a.move", NOD.formatted(10));
    String newer = file("b.move", NOD.formatted(16));
    assertThat(diff(older, newer, EXACT).comparison().lines())
        .containsExactly(
            "actor: head differs in 44 frames from 0.533 to 1.967 s; most by 6 degrees at 1.5 s: 10 -> 16");
    // The gap grows by 6 degrees a second from 0.5 s, and 3 itself is allowed.
    assertThat(diff(older, newer, terms(3)).comparison().changes())
        .extracting(Change::from)
        .containsExactly(31 / 30.0);
    assertThat(diff(older, newer, terms(6)).comparison().same()).isTrue();
  }

  @Test
  void aMoveEqualsItsJsonPackUnderAnotherName() throws IOException {
    String pack = file("other.json", MoveFiles.json(studio.library().move("sway", Location.CALL)));
    assertThat(diff("sway", pack, EXACT).comparison().same()).isTrue();
  }

  @Test
  void endlessMovesAreWatchedForTheLongerLoop() throws IOException {
    String loop =
        "when it starts\n  forever:\n    wait 5 s\n    glide head %d over 1 s\n    wait %d s\n";
    Comparison found =
        diff(file("a.move", loop.formatted(5, 1)), file("b.move", loop.formatted(9, 2)), EXACT)
            .comparison();
    assertThat(found.sameLength()).isTrue();
    assertThat(found.changes())
        .extracting(Change::name, Change::by)
        .containsExactly(tuple("head", 4.0));
  }

  @Test
  void tellsOfPositionsStatesLengthsCastsAndBodies() throws IOException {
    String changed =
        SCENE
            .replace("x: 0.3", "x: 0.35, facing: left")
            .replace("duration: 2", "duration: 2.5")
            .replace("}}", "}, rex: {body: dog}}");
    assertThat(diff(file("a.yaml", SCENE), file("b.yaml", changed), EXACT).comparison().lines())
        .contains(
            "length: 2 s (20 frames) -> 2.5 s (25 frames)",
            "rex: only in the new cast",
            "ada: x differs in 20 frames from 0 to 1.9 s; most by 0.05 of the stage at 0 s: 0.3 -> 0.35",
            "ada: facing differs in 20 frames from 0 to 1.9 s; first front -> left");
    Comparison asDog =
        diff(file("a.yaml", SCENE), file("c.yaml", SCENE.replace("person", "dog")), EXACT)
            .comparison();
    assertThat(asDog.same()).isFalse();
    assertThat(asDog.newer().onlyChannels().get("ada")).contains("tail", "front left leg");
  }

  @Test
  void aPositionsToleranceIsInThousandthsOfTheStage() throws IOException {
    String older = file("a.yaml", SCENE);
    String newer = file("b.yaml", SCENE.replace("0.3", "0.302"));
    assertThat(diff(older, newer, terms(2)).comparison().same()).isTrue();
    assertThat(diff(older, newer, terms(1.9)).comparison().same()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"10", "24", "12.5", "30000/1001"})
  void aSceneEqualsItselfAndItsTraceAtAnyRate(String fps) throws IOException {
    String scene = SCENE + "script: [{who: ada, walk: 0.4}, {who: ada, jump: 4}]\n";
    String live = file("a.yaml", scene);
    String saved = file("a.jsonl", trace(scene.replace("fps: 10", "fps: " + fps), true));
    assertThat(diff(saved, live, EXACT).comparison().same()).isTrue();
    assertThat(diff(live, saved, EXACT).comparison().same()).isTrue();
    assertThat(diff(live, folder.resolve("traced.yaml").toString(), EXACT).comparison().same())
        .isTrue();
    assertThat(diff(saved, file("b.txt", trace(scene, false)), EXACT).comparison().same()).isTrue();
    assertThat(
            diff(saved, file("b.yaml", scene.replace("jump: 4", "jump: 5")), EXACT)
                .comparison()
                .changes())
        .extracting(Change::name)
        .contains("y");
  }

  @Test
  void aTraceWithJointsPinsTheBodysSizeToo() throws IOException {
    String taller = file("b.yaml", SCENE.replace("x: 0.3", "x: 0.3, height: 600"));
    assertThat(diff(file("a.jsonl", trace(SCENE, false)), taller, EXACT).comparison().same())
        .isTrue();
    assertThat(diff(file("a.jsonl", trace(SCENE, true)), taller, EXACT).comparison().changes())
        .extracting(Change::kind)
        .containsOnly(Aspect.Kind.JOINT);
  }

  @Test
  void aTraceThatPowerShellSavedIsRead() throws IOException {
    Path saved =
        Files.writeString(
            folder.resolve("a.jsonl"),
            "\ufeff" + trace(SCENE, false).replace("\n", "\r\n"),
            StandardCharsets.UTF_16LE);
    assertThat(diff(saved.toString(), file("a.yaml", SCENE), EXACT).comparison().same()).isTrue();
  }

  @Test
  void aDamagedTraceIsRefusedAtItsLine() throws IOException {
    List<String> lines = trace(SCENE, false).lines().toList();
    String start = String.join("\n", lines.subList(0, 3)) + "\n";
    for (String fourth :
        List.of(
            lines.get(3).substring(0, 40),
            lines.get(5),
            "{}",
            "null",
            lines.get(3).replace("\"x\":0.3", "\"x\":\"far\""))) {
      assertThatThrownBy(() -> diff(file("a.jsonl", start + fourth), file("a.yaml", SCENE), EXACT))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("a.jsonl:4:");
    }
    assertThatThrownBy(() -> diff(file("a.jsonl", ""), file("a.yaml", SCENE), EXACT))
        .hasMessageContaining("empty");
  }

  @Test
  void aClipShowsEachSideInItsPlaceForTheLongerTime() throws IOException {
    Diff diff =
        diff(
            file("a.yaml", SCENE.replace("white", "red")),
            file("b.yaml", SCENE.replace("white", "blue").replace("duration: 2", "duration: 3")),
            EXACT);
    Reel clip = diff.clip(false, true).reel();
    BufferedImage last = Stills.png(clip.footage(), 29);
    assertThat(clip.frames()).isEqualTo(30);
    assertThat(last.getRGB(5, last.getHeight() / 2)).isEqualTo(0xffff0000);
    assertThat(last.getRGB(last.getWidth() - 5, last.getHeight() / 2)).isEqualTo(0xff0000ff);
  }

  @Test
  void anOnionSkinShowsTheOldCastOnlyWhereItDiffers() throws IOException {
    String older = file("a.yaml", SCENE);
    String newer = file("b.yaml", SCENE.replace("0.3", "0.7"));
    Color ghost = onion(older, newer, 0.3);
    assertThat(ghost.getRed() - ghost.getGreen()).isGreaterThan(40);
    assertThat(onion(newer, newer, 0.3)).isEqualTo(Color.WHITE);
    assertThat(onion(older, newer, 0.7))
        .isEqualTo(onion(newer, newer, 0.7))
        .isNotEqualTo(Color.WHITE);
  }

  /** Returns the colour at chest height. */
  private Color onion(String older, String newer, double x) throws IOException {
    BufferedImage picture =
        Stills.png(diff(older, newer, EXACT).clip(true, true).reel().footage(), 0);
    return new Color(picture.getRGB((int) (x * 320), (picture.getHeight() - 180) / 2 + 125));
  }

  @Test
  void aSavedTraceIsNotUpsetByJointsThatABuiltInBodyHasGained() throws IOException {
    String saved =
        file("old.jsonl", trace(SCENE, true).replaceAll(",\"left hand\":(\\[.*?]|[-\\d.]+)", ""));
    assertThat(Files.readString(Path.of(saved))).doesNotContain("left hand");
    assertThat(diff(saved, file("scene.yaml", SCENE), EXACT).comparison().same()).isTrue();
    String own = Path.of("../packs/bodies/person/body.json").toAbsolutePath().toString();
    assertThat(
            diff(saved, file("own.yaml", SCENE.replace("person", own)), EXACT).comparison().lines())
        .containsExactly("ada: only the new body has left hand");
  }

  @Test
  void onlyAFullDiffSeesTheCameraPropsAndTexts() throws IOException {
    String older = file("a.yaml", SCENE + "props: {ball: {x: 0.5}}");
    String newer =
        file(
            "b.yaml",
            SCENE + "props: {ball: {x: 0.6}}\nscript: [{camera: {zoom: 2}}, {caption: Later}]");
    Terms full =
        new Terms(
            Terms.DEFAULT_TOLERANCE,
            false,
            true,
            0,
            Double.POSITIVE_INFINITY,
            null,
            Map.of(),
            null);
    assertThat(diff(older, newer, EXACT).comparison().same()).isTrue();
    assertThat(diff(older, older, full).comparison().same()).isTrue();
    assertThat(diff(older, newer, full).comparison().changes())
        .extracting(change -> change.actor() + " " + change.name())
        .containsExactlyInAnyOrder("ada face", "(camera) zoom", "ball grip", "(picture) texts");
  }
}
