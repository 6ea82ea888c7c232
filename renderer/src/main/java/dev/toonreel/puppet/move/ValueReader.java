package dev.toonreel.puppet.move;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the values and channels within one line of a move's text. */
final class ValueReader {
  private static final List<String> SECONDS = List.of("s", "sec", "secs", "second", "seconds");
  private static final List<String> OPERATORS = List.of("+", "-", "*", "/", "%");

  private final Tokens tokens;
  private final Draft draft;

  ValueReader(Tokens tokens, Draft draft) {
    this.tokens = tokens;
    this.draft = draft;
  }

  /** Reads a number, a parameter, or an expression in brackets. */
  Value value() {
    int from = tokens.position();
    Location at = tokens.here();
    Value value;
    if (tokens.skip("(")) {
      Value inner = FormulaReader.read(tokens, draft);
      tokens.expect(")");
      value =
          Value.isLone(inner.text())
              ? new Value("(" + inner.text() + ")", inner.formula(), inner.at())
              : inner;
    } else {
      String sign = tokens.peek().isPlusOrMinus() ? tokens.next().text() : "";
      if (tokens.peek().is("(") || isCall(tokens.position())) {
        throw needsBrackets(from);
      }
      Formula atom = FormulaReader.atom(tokens, draft);
      value =
          new Value(
              sign + tokens.typed(tokens.position() - 1, tokens.position()),
              sign.equals("-") ? new Formula.Binary("-", new Formula.Literal(0), atom, at) : atom,
              at);
    }
    if (OPERATORS.contains(tokens.peek().text())) {
      throw needsBrackets(from);
    }
    return value;
  }

  /** Reads a value and its unit, which may be left out. */
  Value seconds() {
    Value value = value();
    if (tokens.peek().is("ms") && Numbers.isNumber(value.text())) {
      tokens.next();
      double seconds = value.formula().value(Map.of()) / 1000;
      return new Value(Numbers.text(seconds, 12), new Formula.Literal(seconds), value.at());
    }
    if (SECONDS.contains(tokens.peek().text())) {
      tokens.next();
    }
    return value;
  }

  /** Reads what follows {@code if} or {@code repeat}; its brackets may be left out. */
  Value condition() {
    int close = tokens.peek().is("(") ? partner(tokens.position()) : -1;
    if (close < 0 || !(close + 1 == tokens.size() || tokens.get(close + 1).is(":"))) {
      return FormulaReader.read(tokens, draft);
    }
    tokens.expect("(");
    Value inner = FormulaReader.read(tokens, draft);
    tokens.expect(")");
    return inner;
  }

  /** Reads channels with their values, up to the token at {@code end}. */
  List<Statement.Target> targets(int end) {
    List<Statement.Target> targets = new ArrayList<>();
    int stop;
    do {
      stop = separator(end);
      int until = stop;
      draft.attempt(() -> target(until)).ifPresent(targets::add);
      tokens.seek(stop + 1);
    } while (stop < end);
    tokens.seek(end);
    return draft.targets(targets);
  }

  /** Finds the value from the right, since a channel is any number of words. */
  private Statement.Target target(int end) {
    int start = tokens.position();
    if (start == end
        || tokens.peek().kind() == Tokens.Kind.SIGN
        || (end - start == 1 && tokens.peek().kind() == Tokens.Kind.NUMBER)) {
      throw tokens.expected("a channel");
    }
    int valueStart = valueStart(start, end);
    String whole = tokens.typed(start, end);
    if (valueStart <= start || Draft.STANDARD_CHANNELS.contains(Names.normal(whole))) {
      tokens.seek(end);
      throw tokens.expected("a value for " + Names.quoted(whole));
    }
    boolean looseSign =
        tokens.get(valueStart).isPlusOrMinus()
            && !tokens.touchesPrevious(valueStart + 1)
            && !Draft.STANDARD_CHANNELS.contains(Names.normal(tokens.typed(start, valueStart)));
    if (looseSign
        || isCall(valueStart - 1)
        || OPERATORS.contains(tokens.get(valueStart - 1).text())) {
      throw needsBrackets(valueStart - 1);
    }
    Statement.Channel channel = channel(valueStart);
    Value value = value();
    if (tokens.position() != end) {
      throw tokens.expected("a comma");
    }
    return new Statement.Target(channel, value);
  }

  private int valueStart(int start, int end) {
    for (int i = start; i < end; i++) {
      if (tokens.get(i).is("(")) {
        return tokens.get(i - 1).isPlusOrMinus() ? i - 1 : i;
      }
    }
    return end - 2 > start && tokens.get(end - 2).isPlusOrMinus() ? end - 2 : end - 1;
  }

  /** Reads a channel that ends before the token at {@code end}. */
  Statement.Channel channel(int end) {
    if (tokens.position() >= end) {
      throw tokens.expected("a channel");
    }
    Statement.Channel channel = draft.channel(tokens.typed(tokens.position(), end), tokens.here());
    tokens.seek(end);
    return channel;
  }

  /** Returns the index of the next comma or dot outside brackets, else {@code end}. */
  int separator(int end) {
    int depth = 0;
    for (int i = tokens.position(); i < end; i++) {
      depth += bracket(i);
      if (depth <= 0 && tokens.get(i).isSeparator()) {
        return i;
      }
    }
    return end;
  }

  /** Returns the index of the bracket that closes an opening one, or -1. */
  private int partner(int open) {
    int depth = 1;
    for (int i = open + 1; i < tokens.size(); i++) {
      depth += bracket(i);
      if (depth == 0) {
        return i;
      }
    }
    return -1;
  }

  private int bracket(int index) {
    return tokens.get(index).is("(") ? 1 : tokens.get(index).is(")") ? -1 : 0;
  }

  private boolean isCall(int index) {
    return Formula.Call.FUNCTIONS.contains(tokens.get(index).text())
        && tokens.get(index + 1).is("(")
        && tokens.touchesPrevious(index + 1);
  }

  private InputException needsBrackets(int index) {
    return InputException.of(
        "syntax",
        tokens.at(index),
        "an expression needs brackets around the whole of it",
        "write it like this: (2 * depth)");
  }
}
