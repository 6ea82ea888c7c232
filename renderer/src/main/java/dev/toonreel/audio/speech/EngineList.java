package dev.toonreel.audio.speech;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The outside programs that the caller allows. A scene can only pick one of their listed voices.
 */
public record EngineList(Map<String, OutsideEngine> engines) {
  private static final double USUAL_SECONDS = 120;

  /** Reads the caller's file, if there is one, and throws all of its faults at once. */
  public static EngineList read(SpeechOptions options, Inputs inputs) {
    Map<String, OutsideEngine> engines = new LinkedHashMap<>();
    Path file = options.engines();
    if (file != null) {
      Diagnostics faults = new Diagnostics();
      for (Node.Entry entry : Trees.read(inputs.text(file, Location.CALL), faults).entries()) {
        faults
            .attempt(() -> engine(entry, faults))
            .flatMap(each -> each)
            .ifPresent(engine -> engines.put(engine.name(), engine));
      }
      faults.throwIfErrors();
    }
    return new EngineList(engines);
  }

  private static Optional<OutsideEngine> engine(Node.Entry entry, Diagnostics faults) {
    if (!entry.name().matches("(?i)(?!(auto|espeak|espeak.ng)$)\\w[\\w.-]*")) {
      throw InputException.of(
          "bad-engine",
          entry.key().at(),
          Names.quoted(entry.name()) + " cannot name an engine",
          "use one word, other than auto and espeak");
    }
    Fields fields = new Fields(entry.value(), List.of("command", "voices", "timeout"), faults);
    Map<String, String> voices = new LinkedHashMap<>();
    fields
        .require("voices", Node::entries)
        .orElse(List.of())
        .forEach(
            voice ->
                faults
                    .attempt(voice.value()::name)
                    .ifPresent(value -> voices.put(voice.name(), value)));
    double seconds = fields.get("timeout", Node::seconds).orElse(USUAL_SECONDS);
    return fields
        .require("command", EngineList::command)
        .map(
            command ->
                new OutsideEngine(entry.name(), command, voices, seconds, fields.at("command")));
  }

  private static List<String> command(Node list) {
    if (!(list instanceof Node.Sequence) || list.items().isEmpty()) {
      throw InputException.of(
          "bad-engine",
          list.at(),
          "a command is a list, since no shell splits it",
          "write command: [program, --option, \"${output}\"]");
    }
    for (Node word : list.items()) {
      OutsideEngine.BLANK
          .matcher(word.text())
          .results()
          .map(blank -> blank.group(1))
          .filter(name -> !OutsideEngine.BLANKS.contains(name))
          .findFirst()
          .ifPresent(
              name -> {
                throw InputException.of(
                    "bad-engine",
                    word.at(),
                    "a command cannot hold ${" + name + "}",
                    "use ${voice}, ${output}, ${pace} or ${text_file}; the text is also on standard input");
              });
    }
    return list.items().stream().map(Node::text).toList();
  }

  OutsideEngine named(String name, Location at) {
    return Names.find(name, engines.keySet())
        .map(engines::get)
        .orElseThrow(
            () ->
                engines.isEmpty()
                    ? InputException.of(
                        "unknown-engine",
                        at,
                        "unknown engine " + Names.quoted(name),
                        "name it in a file, and give that with --engines or TOONREEL_ENGINES")
                    : InputException.unknown("engine", name, engines.keySet(), at));
  }

  Voice voice(String engineName, String name, Location at) {
    OutsideEngine engine = named(engineName, at);
    Set<String> keys = engine.voices().keySet();
    return new Voice.Outside(
        engine,
        Names.find(name, keys).orElseThrow(() -> InputException.unknown("voice", name, keys, at)));
  }
}
