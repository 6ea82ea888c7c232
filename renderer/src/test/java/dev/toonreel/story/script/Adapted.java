package dev.toonreel.story.script;

import dev.toonreel.library.Library;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Overrides;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A script as a scene's steps, without the cost of rehearsing it. */
record Adapted(Node scene, List<Diagnostic> warnings) {
  static Adapted of(String script) {
    return of(script, Scenes.STUDIO.library());
  }

  static Adapted of(String script, Library library) {
    Node scene = Script.read(SourceText.of("story.txt", script), Overrides.NONE, library).scene();
    return new Adapted(scene, library.inputs().diagnostics().list());
  }

  /**
   * Returns the steps that the words of a line ask for, each as "who verb values", in the order of
   * those words.
   */
  List<String> stepsOf(int line) {
    int length = scene.at().source().line(line).length();
    return all()
        .filter(step -> step.at().line() == line && step.at().column() <= length)
        .sorted(Comparator.comparingInt(step -> step.at().column()))
        .map(Adapted::words)
        .toList();
  }

  List<String> steps() {
    return all().map(Adapted::words).toList();
  }

  private Stream<Node> all() {
    return scene.entries().stream()
        .filter(entry -> entry.name().equals("script"))
        .flatMap(entry -> entry.value().items().stream())
        .flatMap(Adapted::flat);
  }

  private static Stream<Node> flat(Node step) {
    return step.entries().stream()
        .filter(entry -> entry.name().matches("steps|together"))
        .findFirst()
        .map(list -> list.value().items().stream().flatMap(Adapted::flat))
        .orElseGet(() -> Stream.of(step));
  }

  private static String words(Node step) {
    String verb =
        step.entries().stream()
            .map(Node.Entry::name)
            .filter(key -> !key.equals("who"))
            .findFirst()
            .orElseThrow();
    return step.entries().stream()
        .map(
            entry ->
                (entry.name().equals(verb) ? verb + " " : "")
                    + (entry.value() instanceof Node.Mapping
                        ? words(entry.value())
                        : entry.value().name().replace(" (prop)", "")))
        .collect(Collectors.joining(" "));
  }
}
