package dev.toonreel.story.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.words.Layout;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.check.Checker;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Loads plain scripts written in tests, and reads off what happens in them. */
final class Scripts {
  private Scripts() {}

  static Production load(String script) {
    return load(Overrides.NONE, script);
  }

  /** Loads a script in the plain layout, whatever it looks like. */
  static Production loadPlain(String script) {
    return load(Overrides.NONE.withLayout(Layout.PLAIN), script);
  }

  static Production load(Overrides overrides, String script) {
    Studio studio = Scenes.STUDIO.with(overrides);
    return studio.load(SourceText.of("story.txt", script), studio.library());
  }

  /** Loads a script that must give no warning. */
  static Performance play(String script) {
    Production production = load(script);
    assertThat(production.warnings()).as(script).isEmpty();
    return production.performance();
  }

  static List<Diagnostic> check(Overrides overrides, String script) {
    return Checker.check(
            Scenes.STUDIO.with(overrides),
            "story.txt",
            new ByteArrayInputStream(script.getBytes(StandardCharsets.UTF_8)))
        .diagnostics();
  }

  /** Returns each text as "speaker|words". */
  static List<String> said(Performance performance) {
    return performance.lines().stream()
        .map(line -> (line.speaker() == null ? "" : line.speaker().name()) + "|" + line.text())
        .toList();
  }

  /** Returns each move as "actor move start". */
  static List<String> moves(Performance performance) {
    return performance.played().stream()
        .map(
            each ->
                each.actor().name()
                    + " "
                    + each.take().move().id()
                    + " "
                    + Numbers.text(each.time()))
        .toList();
  }

  static ActorTracks role(Performance performance, String name) {
    return performance.actors().stream()
        .filter(role -> role.actor().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static double x(Performance performance, String name, double time) {
    return role(performance, name).positionAt(time).x() / performance.scene().size().stageWidth();
  }

  static double lastX(Performance performance, String name) {
    return x(performance, name, performance.duration());
  }
}
