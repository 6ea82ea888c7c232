package dev.toonreel.audio.synth;

import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The built-in instruments, each of which is some of a part's keys under a name. */
final class Instruments {
  private static final Map<String, Node> ALL = read();

  private Instruments() {}

  private static Map<String, Node> read() {
    Inputs inputs = new Inputs();
    SourceText text =
        inputs.text(BuiltIns.folder("music").resolve("instruments.yaml"), Location.CALL);
    return Trees.read(text, inputs.diagnostics()).entries().stream()
        .collect(Collectors.toMap(Node.Entry::name, Node.Entry::value, (a, b) -> a, TreeMap::new));
  }

  /** Returns a part with the keys that it leaves to its instrument. */
  static Node under(Node part) {
    Map<String, Node.Entry> keys = new LinkedHashMap<>();
    part.entries().forEach(entry -> keys.put(Names.normal(entry.name()), entry));
    Node.Entry named = keys.get("instrument");
    if (named != null) {
      Node instrument =
          Objects.requireNonNull(ALL.get(named.value().oneOf("instrument", ALL.keySet())));
      instrument.entries().forEach(entry -> keys.putIfAbsent(entry.name(), entry));
    }
    return new Node.Mapping(List.copyOf(keys.values()), part.at());
  }
}
