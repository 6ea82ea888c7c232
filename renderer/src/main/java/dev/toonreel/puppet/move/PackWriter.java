package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a move into the trees of its JSON pack and of its sidecar. */
final class PackWriter {
  private final List<Node.Entry> entries = new ArrayList<>();

  private PackWriter() {}

  static Node pack(MoveInfo info, Program program) {
    PackWriter params = new PackWriter();
    program.settings().forEach(params::value);
    Stream<Node> scripts =
        program.scripts().stream()
            .map(body -> new PackWriter().text("when", "start").block("body", body).node());
    return new PackWriter()
        .put("toonreel", scalar(Integer.toString(Limits.FORMAT_VERSION), false))
        .text("id", info.id())
        .info(info)
        .put("params", params.node())
        .put("scripts", list(scripts))
        .node();
  }

  static Node sidecar(MoveInfo info) {
    return new PackWriter().info(info).node();
  }

  private PackWriter info(MoveInfo info) {
    return text("name", info.name())
        .text("version", info.version())
        .text("license", info.license())
        .text("author", info.author())
        .put("aliases", list(info.aliases().stream().map(alias -> scalar(alias, true))))
        .text("set", info.set())
        .text("mood", info.mood())
        .hands(info.hands())
        .text("posture", info.posture().map(each -> Names.normal(each.name())).orElse(null))
        .poses(info.poses())
        .put("about", info.about().tree());
  }

  private PackWriter poses(NamedPoses poses) {
    return poses.names().isEmpty() ? this : put("poses", poses.tree());
  }

  private PackWriter hands(List<Hand> hands) {
    return hands.isEmpty()
        ? this
        : put(
            "hands",
            list(hands.stream().map(hand -> scalar(hand.name().toLowerCase(Locale.ROOT), true))));
  }

  private static PackWriter statement(Statement statement) {
    if (statement instanceof Statement.Show show) {
      return op("view").text("view", Printer.word(show.view()));
    } else if (statement instanceof Statement.Glide glide) {
      Ease ease = glide.ease();
      return op("glide")
          .targets(glide.targets())
          .value("over", glide.seconds())
          .text("ease", ease == null ? null : Printer.word(ease));
    } else if (statement instanceof Statement.Put put) {
      return op("set").targets(put.targets());
    } else if (statement instanceof Statement.Wave wave) {
      return op("wave")
          .text("shape", Printer.word(wave.shape()))
          .text("on", wave.channel().name())
          .value(wave.every() ? "every" : "w", wave.pace())
          .value("amp", wave.amp())
          .value("offset", wave.offset())
          .value("phase", wave.phase());
    } else if (statement instanceof Statement.Wait wait) {
      return op("wait").value("for", wait.seconds());
    } else if (statement instanceof Statement.Mark mark) {
      return op("phase").text("name", mark.phase());
    } else if (statement instanceof Statement.Repeat repeat) {
      return op("repeat").value("times", repeat.times()).block("body", repeat.body());
    } else if (statement instanceof Statement.If branch) {
      PackWriter writer = op("if").value("test", branch.test()).block("then", branch.then());
      return branch.otherwise().isEmpty() ? writer : writer.block("else", branch.otherwise());
    }
    return op("forever").block("body", ((Statement.Forever) statement).body());
  }

  private static PackWriter op(String name) {
    return new PackWriter().text("op", name);
  }

  private PackWriter targets(List<Statement.Target> targets) {
    PackWriter to = new PackWriter();
    targets.forEach(target -> to.value(target.channel().name(), target.value()));
    return put("to", to.node());
  }

  private PackWriter block(String key, List<Statement> block) {
    return put(key, list(block.stream().map(each -> statement(each).node())));
  }

  private PackWriter value(String key, @Nullable Value value) {
    return value == null ? this : put(key, scalar(value.text(), !Numbers.isNumber(value.text())));
  }

  private PackWriter text(String key, @Nullable String text) {
    return text == null ? this : put(key, scalar(text, true));
  }

  private PackWriter put(String key, Node value) {
    entries.add(new Node.Entry(scalar(key, true), value));
    return this;
  }

  private Node node() {
    return new Node.Mapping(List.copyOf(entries), Location.CALL);
  }

  private static Node list(Stream<? extends Node> items) {
    return new Node.Sequence(items.map(Node.class::cast).toList(), Location.CALL);
  }

  private static Node.Scalar scalar(String text, boolean quoted) {
    return new Node.Scalar(text, quoted, Location.CALL);
  }
}
