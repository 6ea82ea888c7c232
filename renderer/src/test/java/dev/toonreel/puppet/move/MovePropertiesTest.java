package dev.toonreel.puppet.move;

import static dev.toonreel.puppet.move.Moves.DOG;
import static dev.toonreel.puppet.move.Moves.json;
import static dev.toonreel.puppet.move.Moves.take;
import static dev.toonreel.puppet.move.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Diagnostics;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MovePropertiesTest {
  private static final List<String> SCRAPS =
      List.of(
          "",
          "(",
          ")",
          ",",
          ":",
          "\n",
          "\t",
          " ",
          "-",
          "0",
          "1e308",
          "9999999",
          "·",
          "#",
          "\"",
          "{",
          "}",
          "[]",
          "null",
          " over ",
          "else:",
          "forever:",
          "=",
          "😀",
          "İ",
          "\\n",
          "/0",
          "\u2028",
          " w ");

  @Property(seed = "1", tries = 200)
  void randomMovesPrintBackAlsoThroughJson(@ForAll long seed) {
    String text = RandomMoves.text(seed);
    assertThat(MoveFiles.text(text(text))).isEqualTo(text);
    assertThat(MoveFiles.text(json(MoveFiles.json(text(text))))).isEqualTo(text);
  }

  @Property(seed = "2", tries = 700)
  void mutatedTextLoadsOrGivesALocatedError(@ForAll long seed) {
    loadsOrIsRefused(() -> text(mutated(RandomMoves.text(seed), seed)));
  }

  @Property(seed = "3", tries = 700)
  void mutatedJsonLoadsOrGivesALocatedError(@ForAll long seed) {
    String json = MoveFiles.json(text(RandomMoves.text(seed)));
    loadsOrIsRefused(() -> json(mutated(json, seed)));
  }

  private static String mutated(String text, long seed) {
    Random random = new Random(~seed);
    StringBuilder changed = new StringBuilder(text);
    do {
      int at = random.nextInt(changed.length());
      changed.replace(at, at + random.nextInt(3), SCRAPS.get(random.nextInt(SCRAPS.size())));
    } while (random.nextInt(3) == 0);
    return changed.toString();
  }

  private static void loadsOrIsRefused(Supplier<Move> load) {
    Diagnostics faults = new Diagnostics();
    Optional<Move> move = faults.attempt(load);
    move.map(MoveFiles::text)
        .ifPresent(
            text -> {
              assertThat(MoveFiles.text(text(text))).isEqualTo(text);
              assertThat(MoveFiles.text(json(MoveFiles.json(move.get())))).isEqualTo(text);
            });
    move.flatMap(each -> faults.attempt(() -> take(each, DOG)))
        .ifPresent(
            take -> {
              assertThat(
                      DoubleStream.of(0, 0.7, 20_000)
                          .flatMap(time -> Arrays.stream(take.poseAt(time))))
                  .allMatch(Double::isFinite);
              assertThat(take.phases()).allMatch(phase -> phase.end() > phase.start());
            });
    assertThat(faults.list()).allMatch(fault -> fault.line() > 0 && fault.column() > 0);
  }
}
