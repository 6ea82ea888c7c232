package dev.toonreel.story.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** However a valid scene is damaged, the result is a load or a located error. */
class SceneMutationTest {
  private static final String SCENE =
      """
      title: Day ${n}
      vars: {n: 1}
      size: 640x360
      fps: 10
      place: "#88ccff"
      ground: 0.9
      physics: {gravity: 9.81, unit: 100}
      solids:
        - {x: 0.5, y: 0.8, width: 0.1, height: 0.1}
      cast:
        ada: &a {body: person, x: 0.3, height: 400, controller: {air_jumps: 1, gravity: 12}}
        rex: {<<: *a, body: dog, x: 0.8, facing: left}
      props:
        ball: {x: 0.4, height: 50}
      script:
        - {who: ada, enter: left, for: 1}
        - together:
            - {who: rex, does: cycle_jump, with: {hold: 1}, for: 0.5, speed: 2}
            - {who: ada, say: Hello there, mood: happy}
          for: 1
        - {who: ada, hold: ball}
        - {camera: {zoom: 2, follow: ada}, for: 0.5}
        - steps: [{velocity: 2}, {jump: 6}, {wall_jump: 5, push: 3, at: 0.4}]
          who: ada
          repeat: 2
        - {who: rex, leap: 0.55}
        - {who: ada, drop: ball}
        - {place: white, transition: fade}
        - {show: rex, x: 0.2, y: 0.5}
        - {caption: The end}
      """;
  private static final Pattern TOKEN = Pattern.compile("[\\w.]+|\\s+|.");
  private static final List<String> STRAYS =
      List.of(
          "", "0", "-1", "1e-9", "9", "99999", "1e308", "[]", "{}", ":", ",", "#", "\n", "\t", "\"",
          "*a", "&", "${", "null", "none", "left", "\0", "é😀", "- ", "? ", "|", "%");

  @Test
  void theSceneItselfLoads() {
    assertThat(Scenes.check(SCENE)).noneMatch(Diagnostic::isError);
  }

  @Property(seed = "6", tries = 600)
  void damageGivesALoadOrALocatedError(@ForAll Random random) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(SCENE).results().map(match -> match.group()).toList());
    List<Integer> words =
        IntStream.range(0, tokens.size())
            .filter(i -> tokens.get(i).matches("[\\w.]+"))
            .boxed()
            .toList();
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at =
          random.nextBoolean()
              ? random.nextInt(tokens.size())
              : words.get(random.nextInt(words.size()));
      tokens.set(
          at,
          random.nextBoolean()
              ? STRAYS.get(random.nextInt(STRAYS.size()))
              : tokens.get(words.get(random.nextInt(words.size()))));
    }
    String damaged = String.join("", tokens);
    List<Diagnostic> found = Scenes.check(damaged);
    assertThat(found).as(damaged).allMatch(each -> each.line() > 0 && each.column() > 0);
    if (found.stream().noneMatch(Diagnostic::isError)) {
      Performance performance = Scenes.load(damaged).performance();
      Frame frame = performance.play().frame(performance.duration() * random.nextDouble(), false);
      assertThat(frame.shot().layers())
          .as(damaged)
          .allMatch(layer -> Double.isFinite(layer.bounds().getMaxX() + layer.bounds().getMaxY()));
    }
  }
}
