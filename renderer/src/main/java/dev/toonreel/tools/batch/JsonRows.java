package dev.toonreel.tools.batch;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads JSON Lines, or one JSON list, as rows. */
final class JsonRows {
  private JsonRows() {}

  static List<Row> read(SourceText source) {
    if (Names.ending(Path.of(source.name())).equals("json")
        && source.text().stripLeading().startsWith("[")) {
      Diagnostics faults = new Diagnostics();
      return faults.orFail(() -> Trees.json(source, faults)).items().stream()
          .map(item -> row(item, item.at()))
          .toList();
    }
    return IntStream.rangeClosed(1, source.lineCount())
        .filter(line -> !source.line(line).isBlank())
        .mapToObj(line -> line(source, line))
        .toList();
  }

  private static Node object(SourceText source, int line) {
    Diagnostics faults = new Diagnostics();
    return faults.orFail(() -> Trees.json(SourceText.of(source.name(), source.line(line)), faults));
  }

  private static Row line(SourceText source, int line) {
    try {
      Row row = row(object(source, line), source.at(line, 1));
      return row.faults().isEmpty() ? Row.of(row.at(), () -> values(object(source, line))) : row;
    } catch (InputException e) {
      Diagnostic fault = e.diagnostics().get(0);
      return Row.broken(
          source.at(line, Math.max(1, fault.column())),
          fault.message(),
          "write one whole object on each line");
    }
  }

  private static Row row(Node object, Location at) {
    if (!(object instanceof Node.Mapping)) {
      return Row.broken(at, "a row must be a JSON object", "write it as {\"name\": \"Ada\"}");
    }
    return Row.of(at, () -> values(object));
  }

  private static Map<String, String> values(Node object) {
    Map<String, String> values = new LinkedHashMap<>();
    object.entries().forEach(entry -> flatten(entry.name(), entry.value(), values));
    return values;
  }

  /** Names nested values {@code pet.name} and {@code tags.1}; null is no value. */
  private static void flatten(String name, Node value, Map<String, String> values) {
    if (value instanceof Node.Mapping mapping) {
      mapping.values().forEach(entry -> flatten(name + "." + entry.name(), entry.value(), values));
    } else if (value instanceof Node.Sequence list) {
      for (int i = 0; i < list.values().size(); i++) {
        flatten(name + "." + (i + 1), list.values().get(i), values);
      }
    } else if (value instanceof Node.Scalar scalar && !scalar.isNull()) {
      values.put(name, scalar.value());
    }
  }
}
