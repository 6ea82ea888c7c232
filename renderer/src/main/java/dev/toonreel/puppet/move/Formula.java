package dev.toonreel.puppet.move;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;

/** Arithmetic on numbers and parameters. True is 1 and false is 0. */
sealed interface Formula {
  /**
   * Works the formula out; the result is always finite.
   *
   * @throws InputException at the part that has no value
   */
  double value(Map<String, Double> params);

  record Literal(double number) implements Formula {
    @Override
    public double value(Map<String, Double> params) {
      return number;
    }
  }

  record Parameter(String name, Location at) implements Formula {
    @Override
    public double value(Map<String, Double> params) {
      return Objects.requireNonNull(params.get(name), "the reader checks every name");
    }
  }

  record Binary(String operator, Formula left, Formula right, Location at) implements Formula {
    @Override
    public double value(Map<String, Double> params) {
      double a = left.value(params);
      // The right side may stay unworked, so that "n != 0 and 1/n > 2" guards itself.
      if (operator.equals(a == 0 ? "and" : "or")) {
        return truth(a != 0);
      }
      double b = right.value(params);
      if (b == 0 && (operator.equals("/") || operator.equals("%"))) {
        throw InputException.of("division-by-zero", at, "this divides by zero");
      }
      double result =
          switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            case "<" -> truth(a < b);
            case "<=" -> truth(a <= b);
            case ">" -> truth(a > b);
            case ">=" -> truth(a >= b);
            case "==" -> truth(a == b);
            case "!=" -> truth(a != b);
            case "and", "or" -> truth(b != 0);
            default -> throw new IllegalStateException(operator);
          };
      if (!Double.isFinite(result)) {
        throw InputException.of("not-a-number", at, "the result is too large to be a number");
      }
      return result;
    }

    private static double truth(boolean holds) {
      return holds ? 1 : 0;
    }
  }

  record Call(String function, List<Formula> arguments, Location at) implements Formula {
    static final List<String> FUNCTIONS =
        List.of("sin", "cos", "tan", "abs", "min", "max", "sqrt", "floor", "round");

    @Override
    public double value(Map<String, Double> params) {
      double x = arguments.get(0).value(params);
      if (function.equals("sqrt") && x < 0) {
        throw InputException.of(
            "not-a-number",
            at,
            "a negative number has no square root, and this is " + Numbers.text(x, 9));
      }
      return switch (function) {
        case "sin" -> Math.sin(x);
        case "cos" -> Math.cos(x);
        case "tan" -> Math.tan(x);
        case "abs" -> Math.abs(x);
        case "min" -> fold(x, Math::min, params);
        case "max" -> fold(x, Math::max, params);
        case "sqrt" -> Math.sqrt(x);
        case "floor" -> Math.floor(x);
        case "round" -> Math.floor(x + 0.5);
        default -> throw new IllegalStateException(function);
      };
    }

    private double fold(double first, DoubleBinaryOperator pick, Map<String, Double> params) {
      return arguments.stream().skip(1).mapToDouble(each -> each.value(params)).reduce(first, pick);
    }
  }
}
