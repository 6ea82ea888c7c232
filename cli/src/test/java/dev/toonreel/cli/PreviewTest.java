package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PreviewTest {
  @TempDir Path folder;
  private int clips;

  private Path move(String program) throws IOException {
    return Files.writeString(folder.resolve("own.move"), "when it starts\n" + program.indent(2));
  }

  private List<BufferedImage> frames(Object move, String options) throws IOException {
    Path out = folder.resolve("clip" + clips++);
    List<Object> args = new ArrayList<>(List.of("preview", move, "-o", out.resolve("%04d.png")));
    args.addAll(
        List.of((options + (options.contains("--size") ? "" : " --size 96x96")).split(" ", -1)));
    assertThat(Call.of(args.toArray())).isEqualTo(new Call(0, "", ""));
    return Pictures.in(out);
  }

  @Test
  void lastsAsLongAsTheMoveOrFourSeconds() throws IOException {
    assertThat(frames("cycle_jump_fours", "--fps 10")).hasSize(11);
    assertThat(frames("cycle_jump_fours", "--fps 10 --loop")).hasSize(11);
    assertThat(frames("cycle_jump_fours", "--fps 5 --with hold=1")).hasSize(20);
    assertThat(frames("sway", "--fps 5 --loop")).hasSize(20);
    assertThat(frames("sway", "--fps 10 --for 0.75")).hasSize(8);
  }

  @Test
  void nothingPlaysBeforeOrAfterTheMove() throws IOException {
    List<BufferedImage> frames =
        frames(move("wait 0.3 s\nglide head 30 over 0.2 s"), "--fps 10 --for 1.1");
    assertThat(Pictures.gap(frames.get(0), frames.get(3))).isZero();
    assertThat(Pictures.gap(frames.get(3), frames.get(5))).isPositive();
    assertThat(Pictures.gap(frames.get(5), frames.get(10))).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"96x96", "160x60", "60x160"})
  void aWildMoveFillsThePictureAndIsNotClipped(String size) throws IOException {
    Path wild =
        move(
            "glide dx 500, dy -600, rot 80, left arm -150 over 0.5 s\nglide dx -300, dy 200, sx 1 over 0.5 s\nwait 0.1 s");
    List<BufferedImage> frames = frames(wild, "--fps 10 --place transparent --size " + size);
    Rectangle all =
        frames.stream()
            .map(frame -> Pictures.inked(frame, 1))
            .reduce(Rectangle::union)
            .orElseThrow();
    int width = frames.get(0).getWidth();
    int height = frames.get(0).getHeight();
    assertThat(new Rectangle(1, 1, width - 2, height - 2).contains(all)).as("%s", all).isTrue();
    assertThat(Math.max(all.getWidth() / width, all.getHeight() / height)).isGreaterThan(0.75);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sin wave on rot · w 1.35 · amp 20",
        "glide rot 40 over 0.6 s",
        "glide dx 200 over 0.3 s\nsin wave on rot · every 1.1 s · amp 6",
        "forever:\n  glide dx 20 over 0.85 s\n  glide dx -20 over 0.85 s"
      })
  void aLoopJoinsWhereThePlainClipJumps(String program) throws IOException {
    Path move = move(program);
    assertThat(Pictures.join(frames(move, "--fps 15"))).isGreaterThan(1.2);
    assertThat(Pictures.join(frames(move, "--fps 15 --loop"))).isLessThan(1.05);
  }

  @Test
  void swayAndAWalkLoop() throws IOException {
    assertThat(Pictures.join(frames("sway", "--fps 15 --loop --for 3"))).isLessThan(1.05);
    assertThat(Pictures.join(frames("cycle_walk", "--fps 15 --loop --for 1.1"))).isLessThan(1.05);
  }

  @Test
  void aSomersaultIsNotUnwound() throws IOException {
    assertThat(frames(move("glide rot 360 over 1 s"), "--fps 10 --loop")).hasSize(10);
  }

  @Test
  void noBlinkFallsOnTheJoin() throws IOException {
    Path still = move("set head 0");
    List<BufferedImage> whole = frames(still, "--fps 10");
    int blink =
        IntStream.range(0, whole.size())
            .filter(frame -> Pictures.gap(whole.get(0), whole.get(frame)) > 0)
            .findFirst()
            .orElseThrow();
    List<BufferedImage> cut = frames(still, "--fps 10 --loop --for " + (blink + 1) / 10.0);
    assertThat(cut).hasSize(blink + 1);
    assertThat(Pictures.gap(cut.get(0), cut.get(blink))).isZero();
  }

  @Test
  void aBodyPlaysItsVariantAndAVariantFindsItsBody() throws IOException {
    BufferedImage asked = frames("cycle_jump", "--fps 4 --body dog").get(1);
    assertThat(Pictures.gap(asked, frames("c4c:beh:cycle_jump_fours", "--fps 4").get(1))).isZero();
  }

  @Test
  void aLoopThatChangesThePaceSaysSo() throws IOException {
    Call call =
        Call.of(
            "preview",
            move("sin wave on rot · every 6 s · amp 9"),
            "--loop",
            "--fps",
            2,
            "--size",
            "32x32",
            "-o",
            folder.resolve("a.gif"));
    assertThat(call.exit()).isZero();
    assertThat(call.err()).contains("repeats every 6 s", "--for 6");
  }

  @ParameterizedTest
  @CsvSource({
    "--with, hodl=1, did you mean \"hold\"",
    "--with, hold=much, expected a number",
    "--body, dgo, did you mean \"dog\"",
    "--color, shrit=red, did you mean \"shirt\"",
    "--color, shirt=reddish, is not a colour",
    "--for, 0, longer than 0 s"
  })
  void aWrongCallWritesNothing(String option, String value, String message) {
    Call call = Call.of("preview", "cycle_jump", option, value, "-o", folder.resolve("a.gif"));
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err()).contains(message);
    assertThat(folder).isEmptyDirectory();
  }
}
