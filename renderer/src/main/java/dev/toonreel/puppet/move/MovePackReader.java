package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the program of a JSON pack. A faulty statement is reported and passed over. */
final class MovePackReader {
  private static final List<String> OPS =
      List.of("view", "glide", "set", "wave", "wait", "if", "repeat", "forever", "phase");

  private final Draft draft;

  private MovePackReader(Diagnostics faults) {
    this.draft = new Draft(faults);
  }

  static Program read(Fields pack, Diagnostics faults) {
    MovePackReader reader = new MovePackReader(faults);
    pack.get("params", Node::entries).orElse(List.of()).forEach(reader::setting);
    pack.require("scripts", Node::items)
        .orElse(List.of())
        .forEach(script -> reader.draft.attempt(() -> reader.script(script)));
    return reader.draft.finish(
        pack.at("scripts"), "add {\"when\": \"start\", \"body\": [...]} to \"scripts\"");
  }

  private void setting(Node.Entry entry) {
    Node value = entry.value();
    if (draft
        .attempt(() -> draft.setting(entry.name(), entry.key().at(), value.text(), value.at()))
        .isEmpty()) {
      draft.settingLost();
    }
  }

  private List<Statement> script(Node node) {
    Fields fields = new Fields(node, List.of("when", "body"), draft.faults());
    fields.get("when", when -> when.oneOf("event", List.of("start")));
    List<Statement> body =
        fields.require("body", Node::items).map(items -> block(items, 0)).orElse(List.of());
    draft.script(body, node.at());
    return body;
  }

  private List<Statement> block(List<Node> items, int depth) {
    List<Statement> block = new ArrayList<>();
    for (Node item : items) {
      Draft.checkDepth(depth, item.at());
      draft.countStatement(item.at());
      draft.attempt(() -> statement(item, depth)).flatMap(read -> read).ifPresent(block::add);
    }
    return draft.block(block);
  }

  private Optional<Statement> statement(Node node, int depth) {
    Location at = node.at();
    return switch (op(node)) {
      case "view" ->
          fields(node, "view")
              .require("view", view -> new Statement.Show(view.oneOf("view", View.class), at));
      case "glide" -> glide(fields(node, "to", "over", "ease"));
      case "set" -> targets(fields(node, "to")).map(targets -> new Statement.Put(targets, at));
      case "wave" -> wave(fields(node, "shape", "on", "w", "every", "amp", "offset", "phase"));
      case "wait" ->
          fields(node, "for").require("for", time -> new Statement.Wait(seconds(time), at));
      case "if" -> branch(fields(node, "test", "then", "else"), depth);
      case "repeat" -> repeat(fields(node, "times", "body"), depth);
      case "forever" ->
          Optional.of(new Statement.Forever(body(fields(node, "body"), "body", depth), at));
      default ->
          fields(node, "name").require("name", name -> Draft.phase(name.text(), name.at(), at));
    };
  }

  private static String op(Node node) {
    return node.entries().stream()
        .filter(entry -> Names.normal(entry.name()).equals("op"))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.of(
                    "missing-key",
                    node.at(),
                    "\"op\" is missing",
                    "use one of: " + String.join(", ", OPS)))
        .value()
        .oneOf("op", OPS);
  }

  private Fields fields(Node node, String... keys) {
    return new Fields(
        node, Stream.concat(Stream.of("op"), Stream.of(keys)).toList(), draft.faults());
  }

  private Optional<Statement> glide(Fields fields) {
    Optional<List<Statement.Target>> targets = targets(fields);
    Optional<Value> seconds = fields.require("over", this::seconds);
    Ease ease = fields.get("ease", node -> node.oneOf("ease", Ease.class)).orElse(null);
    return targets.flatMap(
        to -> seconds.map(over -> new Statement.Glide(to, over, ease, fields.at())));
  }

  private Optional<List<Statement.Target>> targets(Fields fields) {
    Optional<List<Node.Entry>> entries = fields.require("to", Node::entries);
    if (entries.filter(List::isEmpty).isPresent()) {
      draft.report(
          InputException.of(
              "missing-key",
              fields.at("to"),
              "\"to\" names no channel",
              "write it like this: {\"head\": 10}"));
    }
    return entries.map(
        each -> draft.targets(each.stream().flatMap(entry -> target(entry).stream()).toList()));
  }

  private Optional<Statement.Target> target(Node.Entry entry) {
    return draft.attempt(
        () ->
            new Statement.Target(
                draft.channel(entry.name(), entry.key().at()), value(entry.value())));
  }

  private Optional<Statement> wave(Fields fields) {
    WaveShape shape =
        fields.get("shape", node -> node.oneOf("shape", WaveShape.class)).orElse(WaveShape.SIN);
    Optional<Statement.Channel> channel =
        fields.require("on", node -> draft.channel(node.name(), node.at()));
    boolean every = !fields.has("w");
    if (!every && fields.has("every")) {
      draft.report(
          InputException.of(
              "duplicate-key",
              fields.at("every"),
              "\"w\" and \"every\" both give the wave's pace",
              "remove one of them"));
    }
    Optional<Value> pace =
        every ? fields.require("every", this::seconds) : fields.get("w", this::value);
    Optional<Value> amp = fields.require("amp", this::value);
    Value offset = fields.get("offset", this::value).orElse(null);
    Value phase = fields.get("phase", this::value).orElse(null);
    if (channel.isEmpty() || pace.isEmpty() || amp.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Statement.Wave(
            shape, channel.get(), every, pace.get(), amp.get(), offset, phase, fields.at()));
  }

  private Optional<Statement> branch(Fields fields, int depth) {
    Optional<Value> test = fields.require("test", this::value);
    List<Statement> then = body(fields, "then", depth);
    List<Statement> otherwise = block(fields.get("else", Node::items).orElse(List.of()), depth + 1);
    return test.map(value -> new Statement.If(value, then, otherwise, fields.at()));
  }

  private Optional<Statement> repeat(Fields fields, int depth) {
    Optional<Value> times = fields.require("times", this::value);
    List<Statement> body = body(fields, "body", depth);
    return times.map(value -> new Statement.Repeat(value, body, fields.at()));
  }

  private List<Statement> body(Fields fields, String key, int depth) {
    Optional<List<Node>> items = fields.require(key, Node::items);
    if (items.filter(List::isEmpty).isPresent()) {
      draft.report(
          InputException.of(
              "empty-block",
              fields.at(key),
              "this block is empty",
              "give it a statement, or remove it"));
    }
    return block(items.orElse(List.of()), depth + 1);
  }

  private Value value(Node node) {
    Tokens tokens = tokens(node);
    Value value = FormulaReader.read(tokens, draft);
    tokens.expectEnd();
    return value;
  }

  /** Reads a value, or a number with its unit such as {@code "1.5 s"}. */
  private Value seconds(Node node) {
    Tokens tokens = tokens(node);
    if (tokens.size() != 2 || tokens.peek().kind() != Tokens.Kind.NUMBER) {
      return value(node);
    }
    Value value = new ValueReader(tokens, draft).seconds();
    tokens.expectEnd();
    return value;
  }

  private static Tokens tokens(Node node) {
    if (!(node instanceof Node.Scalar scalar)) {
      throw InputException.of(
          "wrong-type", node.at(), "expected a number, or an expression in quotes");
    }
    Draft.checkLimit(
        scalar.value().length(),
        Limits.EXPRESSION_CHARACTERS,
        "%,d characters an expression",
        node.at());
    return new Tokens(scalar.value(), node.at().shifted(scalar.quoted() ? 1 : 0));
  }
}
