package dev.toonreel.puppet.move;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads one expression, with a method for each level of precedence, loosest first. */
final class FormulaReader {
  private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
  private static final Formula ZERO = new Formula.Literal(0);

  private final Tokens tokens;
  private final Draft draft;
  private final int start;
  private int depth;

  private FormulaReader(Tokens tokens, Draft draft) {
    this.tokens = tokens;
    this.draft = draft;
    this.start = tokens.position();
  }

  /** Reads as much as makes an expression. */
  static Value read(Tokens tokens, Draft draft) {
    int from = tokens.position();
    Formula formula = new FormulaReader(tokens, draft).or();
    return new Value(tokens.typed(from, tokens.position()), formula, tokens.at(from));
  }

  private Formula or() {
    return chain(this::and, List.of("or"));
  }

  private Formula and() {
    return chain(this::not, List.of("and"));
  }

  private Formula not() {
    Location at = tokens.here();
    return tokens.skip("not")
        ? new Formula.Binary("==", nested(this::not), ZERO, at)
        : comparison();
  }

  private Formula comparison() {
    Formula formula = sum();
    if (tokens.peek().is("=")) {
      throw InputException.of("syntax", tokens.here(), "one = compares nothing", "write ==");
    }
    if (COMPARISONS.contains(tokens.peek().text())) {
      Location at = tokens.here();
      formula = new Formula.Binary(tokens.next().text(), formula, sum(), at);
    }
    if (COMPARISONS.contains(tokens.peek().text())) {
      throw InputException.of(
          "syntax", tokens.here(), "comparisons do not chain", "write a < b and b < c");
    }
    return formula;
  }

  private Formula sum() {
    return chain(this::product, List.of("+", "-"));
  }

  private Formula product() {
    return chain(this::signed, List.of("*", "/", "%"));
  }

  private Formula signed() {
    Location at = tokens.here();
    return tokens.peek().isPlusOrMinus()
        ? new Formula.Binary(tokens.next().text(), ZERO, nested(this::signed), at)
        : operand();
  }

  private Formula operand() {
    if (tokens.peek().end() - tokens.get(start).start() > Limits.EXPRESSION_CHARACTERS) {
      throw InputException.of(
          "limit", tokens.at(start), "this is past the limit of 2,000 characters an expression");
    }
    Location at = tokens.here();
    if (tokens.skip("(")) {
      Formula inner = nested(this::or);
      tokens.expect(")");
      return inner;
    }
    if (tokens.peek().kind() == Tokens.Kind.WORD
        && tokens.get(tokens.position() + 1).is("(")
        && !Draft.RESERVED.contains(tokens.peek().text())) {
      return call(at);
    }
    return atom(tokens, draft);
  }

  /** Reads a number without a sign, {@code pi} or a parameter. */
  static Formula atom(Tokens tokens, Draft draft) {
    Location at = tokens.here();
    if (tokens.peek().kind() == Tokens.Kind.NUMBER) {
      return new Formula.Literal(Numbers.parse(tokens.next().text(), at));
    }
    if (tokens.skip("pi")) {
      return new Formula.Literal(Math.PI);
    }
    if (tokens.peek().kind() != Tokens.Kind.WORD || Draft.RESERVED.contains(tokens.peek().text())) {
      throw tokens.expected("a number, a parameter or \"(\"");
    }
    tokens.next();
    return draft.parameter(tokens.typed(tokens.position() - 1, tokens.position()), at);
  }

  private Formula call(Location at) {
    String function = tokens.oneOf("function", Formula.Call.FUNCTIONS);
    tokens.expect("(");
    List<Formula> arguments = new ArrayList<>();
    do {
      arguments.add(nested(this::or));
    } while (tokens.skip(","));
    tokens.expect(")");
    boolean several = function.equals("min") || function.equals("max");
    if (several != (arguments.size() > 1)) {
      throw InputException.of(
          "syntax",
          at,
          function + (several ? " takes two or more values" : " takes one value"),
          "write " + function + (several ? "(a, b)" : "(a)"));
    }
    return new Formula.Call(function, List.copyOf(arguments), at);
  }

  private Formula chain(Supplier<Formula> operand, List<String> operators) {
    Formula formula = operand.get();
    while (operators.contains(tokens.peek().text())) {
      Location at = tokens.here();
      formula = new Formula.Binary(tokens.next().text(), formula, operand.get(), at);
    }
    return formula;
  }

  private Formula nested(Supplier<Formula> rule) {
    Draft.checkDepth(++depth, tokens.here());
    Formula formula = rule.get();
    depth--;
    return formula;
  }
}
