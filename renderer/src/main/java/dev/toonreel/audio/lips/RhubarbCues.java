package dev.toonreel.audio.lips;

import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the TSV and JSON files of Rhubarb Lip Sync, whatever their names end in. */
public final class RhubarbCues {
  private static final Pattern FIELD = Pattern.compile("[^\\s\\p{Z}]+");
  private static final String EXPORT = "export them with rhubarb -f tsv or rhubarb -f json";

  private final Diagnostics diagnostics = new Diagnostics();
  private final NavigableMap<Double, Mouth> changes = new TreeMap<>();
  private double latest;

  private RhubarbCues() {}

  /** Throws all of the file's faults at once. */
  public static Lips read(SourceText source) {
    RhubarbCues cues = new RhubarbCues();
    String text = source.text().stripLeading();
    if (text.startsWith("<") || text.startsWith("MohoSwitch")) {
      throw InputException.of("bad-cues", source.at(1, 1), "cues must be TSV or JSON", EXPORT);
    } else if (text.startsWith("{") || text.startsWith("[")) {
      cues.readJson(source);
    } else {
      cues.readTsv(source);
    }
    cues.diagnostics.throwIfErrors();
    if (cues.changes.isEmpty()) {
      throw InputException.of("bad-cues", source.at(1, 1), "there are no mouth cues here", EXPORT);
    }
    return new Lips(cues.changes);
  }

  private void readTsv(SourceText source) {
    for (int number = 1; number <= source.lineCount(); number++) {
      int line = number;
      List<Node> fields =
          FIELD
              .matcher(source.line(line))
              .results()
              .limit(3)
              .<Node>map(
                  field ->
                      new Node.Scalar(field.group(), false, source.at(line, field.start() + 1)))
              .toList();
      if (fields.size() == 2) {
        diagnostics.attempt(() -> add(fields.get(0), fields.get(1)));
      } else if (!fields.isEmpty()) {
        diagnostics.error(
            "bad-cues",
            fields.get(0).at(),
            "expected a time and a mouth shape",
            "write seconds, a tab and a letter, as in 0.25\tD");
      }
    }
  }

  private void readJson(SourceText source) {
    Node root = Trees.json(source, diagnostics);
    List<Node> cues =
        root instanceof Node.Sequence ? root.items() : value(root, "mouthCues").items();
    for (Node cue : cues) {
      diagnostics.attempt(() -> addSpan(cue));
    }
  }

  private double addSpan(Node cue) {
    double start = add(value(cue, "start"), value(cue, "value"));
    Node endNode = value(cue, "end");
    double end = endNode.seconds();
    if (end < start) {
      throw InputException.of("bad-cues", endNode.at(), "this cue ends before it starts");
    }
    changes.put(end, Mouth.X);
    return end;
  }

  /** Other keys are left alone: they are another program's. */
  private static Node value(Node mapping, String key) {
    return mapping.entries().stream()
        .filter(entry -> entry.name().equalsIgnoreCase(key))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.of(
                    "missing-key", mapping.at(), Names.quoted(key) + " is missing", EXPORT))
        .value();
  }

  private double add(Node timeNode, Node shape) {
    double time = timeNode.seconds();
    double before = latest;
    latest = time;
    if (time < before) {
      throw InputException.of(
          "bad-cues",
          timeNode.at(),
          "this cue starts before the one above it, at " + Numbers.text(before) + " s",
          "put the cues in order of time");
    }
    changes.tailMap(time, true).clear();
    changes.put(time, shape(shape));
    return time;
  }

  /** G and H become what Rhubarb itself writes when its extended shapes are off. */
  private static Mouth shape(Node node) {
    String letter = node.name().toUpperCase(Locale.ROOT);
    return switch (letter) {
      case "A", "B", "C", "D", "E", "F", "X" -> Mouth.valueOf(letter);
      case "G" -> Mouth.A;
      case "H" -> Mouth.C;
      default ->
          throw InputException.of(
              "unknown-mouth-shape",
              node.at(),
              "unknown mouth shape " + Names.quoted(node.text()),
              "use a letter from A to H, or X");
    };
  }
}
