package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program being read. It holds the rules that both forms share, so that either converts. */
final class Draft {
  /** Words that cannot name a parameter. */
  static final List<String> RESERVED = List.of("pi", "and", "or", "not", "over");

  static final List<String> STANDARD_CHANNELS = new Channels(List.of()).known();

  /** A file with more faults than this is something other than a move. */
  private static final int MOST_FAULTS = 500;

  private static final Pattern PARAMETER = Pattern.compile(Tokens.WORD);
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _-]*+");
  private static final Pattern TWO_TARGETS = Pattern.compile("(\\D+) \\d+ \\D.*");

  private final Diagnostics faults;
  private final Map<String, Value> settings = new LinkedHashMap<>();
  private final Set<String> declared = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final List<List<Statement>> scripts = new ArrayList<>();
  private final Map<String, Statement.Channel> channels = new LinkedHashMap<>();
  private final List<Formula.Parameter> uses = new ArrayList<>();
  private boolean settingsKnown = true;
  private int statements;
  private int targets;
  private int failures;

  Draft(Diagnostics faults) {
    this.faults = faults;
  }

  Diagnostics faults() {
    return faults;
  }

  /** Reads a part; if it is faulty, the fault is kept and reading may go on. A limit ends it. */
  <T> Optional<T> attempt(Supplier<T> part) {
    try {
      return Optional.of(part.get());
    } catch (InputException e) {
      report(e);
      return Optional.empty();
    }
  }

  void report(InputException fault) {
    faults.addAll(fault.diagnostics());
    if (++failures > MOST_FAULTS
        || fault.diagnostics().stream().anyMatch(each -> each.code().equals("limit"))) {
      throw fault;
    }
  }

  static void checkDepth(int depth, Location at) {
    checkLimit(depth, Limits.NESTING, "nesting %,d deep", at);
  }

  static void checkLimit(double count, int limit, String what, Location at) {
    if (count > limit) {
      String named = what.replace("%,d", String.format(Locale.ROOT, "%,d", limit));
      throw InputException.of("limit", at, "this is past the limit of " + named);
    }
  }

  void countStatement(Location at) {
    checkLimit(++statements, Limits.STEPS, "%,d statements a move", at);
  }

  /** Declares a parameter, and returns its name. */
  String setting(String name, Location at, String number, Location numberAt) {
    checkLimit(settings.size() + 1, Limits.MOVE_PARTS, "%,d settings a move", at);
    if (!PARAMETER.matcher(name).matches() || RESERVED.contains(name.toLowerCase(Locale.ROOT))) {
      throw InputException.of(
          "bad-name",
          at,
          Names.quoted(name) + " cannot name a parameter",
          "use one word of letters, digits and _, other than " + String.join(", ", RESERVED));
    }
    Formula value = new Formula.Literal(Numbers.parse(number, numberAt));
    if (!declared.add(name)) {
      throw InputException.of(
          "duplicate-key", at, Names.quoted(name) + " is given twice", "remove one of them");
    }
    settings.put(name, new Value(Tokens.tidy(number).strip(), value, numberAt));
    return name;
  }

  /** Notes that a setting was unreadable, so that its uses are not reported as well. */
  void settingLost() {
    settingsKnown = false;
  }

  Formula parameter(String name, Location at) {
    checkLimit(uses.size(), Limits.MOVE_TARGETS, "%,d uses of parameters a move", at);
    Formula.Parameter use = new Formula.Parameter(name, at);
    uses.add(use);
    return use;
  }

  Statement.Channel channel(String typed, Location at) {
    String name = Names.normal(Tokens.tidy(typed));
    if (!NAME.matcher(name).matches()) {
      throw InputException.of(
          "bad-name",
          at,
          Names.quoted(typed) + " cannot name a channel",
          "a channel is a few words, such as left arm; an expression goes in brackets");
    }
    Matcher two = TWO_TARGETS.matcher(name);
    if (two.matches() && STANDARD_CHANNELS.contains(two.group(1))) {
      throw InputException.of(
          "syntax",
          at,
          Names.quoted(typed) + " runs two channels together",
          "put a comma after each channel's value");
    }
    Statement.Channel channel = new Statement.Channel(name, at);
    channels.putIfAbsent(name, channel);
    checkLimit(channels.size(), Limits.MOVE_PARTS, "%,d channels a move", at);
    return channel;
  }

  /** Checks that a statement drives no channel twice. */
  List<Statement.Target> targets(List<Statement.Target> read) {
    Set<String> seen = new HashSet<>();
    for (Statement.Target target : read) {
      Statement.Channel channel = target.channel();
      checkLimit(++targets, Limits.MOVE_TARGETS, "%,d channel values a move", channel.at());
      if (!seen.add(channel.name())) {
        report(
            InputException.of(
                "duplicate-key",
                channel.at(),
                Names.quoted(channel.name()) + " is given twice",
                "remove one of them"));
      }
    }
    return List.copyOf(read);
  }

  static Statement phase(String typed, Location nameAt, Location at) {
    String name = Tokens.tidy(typed).strip().replaceAll(" +", " ");
    if (!NAME.matcher(name).matches()) {
      throw InputException.of(
          "bad-name",
          nameAt,
          Names.quoted(typed) + " cannot name a phase",
          "use a few words, as in: phase wind up");
    }
    return new Statement.Mark(name, at);
  }

  /** Warns of what follows a {@code forever}, which is most often meant to be inside it. */
  List<Statement> block(List<Statement> read) {
    for (int i = 1; i < read.size(); i++) {
      if (read.get(i - 1) instanceof Statement.Forever) {
        faults.warning(
            "never-runs",
            read.get(i).at(),
            "this never runs, since it follows a forever",
            "put it inside the forever or before it");
      }
    }
    return List.copyOf(read);
  }

  void script(List<Statement> body, Location at) {
    checkLimit(scripts.size() + 1, Limits.MOVE_PARTS, "%,d scripts a move", at);
    scripts.add(body);
  }

  /** Makes the checks that need the whole file. The program is sound only if none failed. */
  Program finish(Location at, String scriptUsage) {
    for (Formula.Parameter use : uses) {
      if (settingsKnown && !declared.contains(use.name())) {
        String fix =
            Names.nearest(use.name(), settings.keySet())
                .map(nearest -> "did you mean \"" + nearest + "\"?")
                .orElse("give it a default among the move's settings");
        report(
            InputException.of(
                "unknown-parameter",
                use.at(),
                "unknown parameter " + Names.quoted(use.name()),
                fix));
      }
    }
    if (scripts.isEmpty() && !faults.hasErrors()) {
      faults.error("no-script", at, "this move has no script", scriptUsage);
    }
    return new Program(
        Collections.unmodifiableMap(settings),
        List.copyOf(scripts),
        List.copyOf(channels.values()));
  }
}
