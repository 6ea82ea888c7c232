package dev.toonreel.puppet.move;

import java.util.Random;

/** Writes random valid moves in the printer's layout. */
final class RandomMoves {
  private final Random random;
  private final StringBuilder out = new StringBuilder("settings: a = 1.50, Big_2 = -.5, s = 3\n");

  private RandomMoves(long seed) {
    this.random = new Random(seed);
  }

  static String text(long seed) {
    RandomMoves moves = new RandomMoves(seed);
    do {
      moves.block(0, "when it starts");
    } while (moves.random.nextInt(3) == 0);
    return moves.out.toString();
  }

  private void block(int depth, String header) {
    line(depth, header);
    do {
      statement(depth + 1);
    } while (random.nextInt(3) > 0);
  }

  private void statement(int depth) {
    switch (random.nextInt(depth < 4 ? 10 : 6)) {
      case 0 ->
          line(
              depth,
              "glide "
                  + targets()
                  + " over "
                  + value()
                  + " s"
                  + pick("", " (in)", " (bounce)", " (smooth)", " (elastic)"));
      case 1 -> line(depth, "set " + targets());
      case 2 -> line(depth, "wait " + value() + " s");
      case 3 ->
          line(
              depth,
              pick("sin", "abssin")
                  + " wave on "
                  + pick("dy", "left arm")
                  + pick(" · w " + value(), " · every " + value() + " s")
                  + " · amp "
                  + value()
                  + pick("", " · offset " + value())
                  + pick("", " · phase " + value()));
      case 4 -> line(depth, "show the " + pick("side", "front") + " view");
      case 5 -> line(depth, "phase " + pick("up", "Wind up", "step-2", "été"));
      case 6 -> block(depth, "repeat (" + expression(1) + "):");
      case 7 -> block(depth, "forever:");
      default -> {
        block(depth, "if (" + expression(2) + pick("", " <= a", "!=2 and not s") + "):");
        if (random.nextBoolean()) {
          block(depth, "else:");
        }
      }
    }
  }

  private String targets() {
    return pick("head ", "front left leg ", "tentacle 2 ") + value() + pick("", ", dx " + value());
  }

  private String value() {
    return random.nextBoolean() ? atom().replace("-B", "B") : "(" + expression(2) + ")";
  }

  private String atom() {
    return pick("1", "0.20", "2", ".5", "+3", "1e-1", "07", "a", "s", "-Big_2", "pi");
  }

  private String expression(int depth) {
    if (depth == 0) {
      return atom();
    }
    String a = expression(depth - 1);
    String b = expression(depth - 1);
    return pick(
        atom(),
        a + "+" + b,
        a + " * " + b,
        a + " /" + b,
        "(" + a + ")",
        "(" + a + ") - (" + b + ")",
        "max(" + a + ",  " + b + ")",
        "abs( " + a + " )");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private void line(int depth, String text) {
    out.append("  ".repeat(depth)).append(text).append('\n');
  }
}
