package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpritesTest {
  @TempDir Path folder;

  private record Sheet(BufferedImage image, JsonNode index) {
    JsonNode tag(String name) {
      return index
          .at("/meta/frameTags")
          .valueStream()
          .filter(tag -> tag.get("name").asText().equals(name))
          .findFirst()
          .orElseThrow();
    }

    IntStream numbers(String tag) {
      return IntStream.rangeClosed(tag(tag).get("from").asInt(), tag(tag).get("to").asInt());
    }

    BufferedImage frame(int number) {
      JsonNode box = index.at("/frames/" + number + "/frame");
      return image.getSubimage(
          box.get("x").asInt(), box.get("y").asInt(), box.get("w").asInt(), box.get("h").asInt());
    }

    List<BufferedImage> frames(String tag) {
      return numbers(tag).mapToObj(this::frame).toList();
    }

    int millis(String tag) {
      return numbers(tag).map(number -> index.at("/frames/" + number + "/duration").asInt()).sum();
    }

    int pivot(String axis) {
      return index.at("/meta/slices/0/keys/0/pivot/" + axis).asInt();
    }
  }

  private Call sprites(String call) {
    return Call.of(
        Stream.concat(
                Stream.of(("sprites " + call).split(" ", -1)),
                Stream.of("--packs", folder, "-o", folder.resolve("out/a.png")))
            .toArray());
  }

  private Sheet sheet(String call) throws IOException {
    assertThat(sprites(call)).isEqualTo(new Call(0, "", ""));
    return new Sheet(
        ImageIO.read(folder.resolve("out/a.png").toFile()),
        new ObjectMapper().readTree(folder.resolve("out/a.json").toFile()));
  }

  private void move(String id, String program) throws IOException {
    Files.writeString(folder.resolve(id + ".move"), "when it starts\n" + program.indent(2));
  }

  @Test
  void tagsFollowThePhasesOfTheJump() throws IOException {
    Sheet sheet = sheet("cycle_jump --body dog --fps 50 --height 40");
    // The listing's times, at 20 ms a frame.
    Map.of(
            "",
            1060,
            "/crouch",
            160,
            "/rise",
            180,
            "/apex",
            180,
            "/fall",
            220,
            "/land",
            160,
            "/recover",
            160)
        .forEach(
            (phase, millis) ->
                assertThat(sheet.millis("cycle_jump" + phase)).as(phase).isEqualTo(millis));
    assertThat(sheet.numbers("cycle_jump/rise")).startsWith(8);
    assertThat(sheet.tag("cycle_jump").get("repeat").asText()).isEqualTo("1");
    assertThat(sheet.index().at("/meta/image").asText()).isEqualTo("a.png");
    assertThat(sheet.index().at("/meta/size/w").asInt()).isEqualTo(sheet.image().getWidth());
    assertThat(sheet.index().at("/meta/size/h").asInt()).isEqualTo(sheet.image().getHeight());
    assertThat(sheet.index().at("/meta/toonreel/moves/cycle_jump/id").asText())
        .isEqualTo("cycle_jump_fours");
  }

  @Test
  void everyFrameHasClearEdgesAndOnePivot() throws IOException {
    move("stand", "set head 0");
    move("wild", "glide dx 300, dy -400, rot 100 over 0.5 s\nglide dx -100, dy 90 over 0.5 s");
    Sheet sheet = sheet("wild stand --fps 10 --height 108");
    assertThat(sheet.index().get("frames")).hasSize(11);
    for (int number = 0; number < 11; number++) {
      BufferedImage frame = sheet.frame(number);
      assertThat(
              new Rectangle(2, 2, frame.getWidth() - 4, frame.getHeight() - 4)
                  .contains(Pictures.inked(frame, 1)))
          .isTrue();
      assertThat(sheet.index().at("/frames/" + number + "/anchor/y").asDouble() * frame.getHeight())
          .isCloseTo(sheet.pivot("y"), within(1e-6));
      assertThat(2 * sheet.pivot("x")).isEqualTo(frame.getWidth());
    }
    Rectangle standing = Pictures.inked(sheet.frames("stand").get(0), 128);
    assertThat(standing.getMaxY()).isCloseTo(sheet.pivot("y"), within(1.0));
    assertThat(standing.getCenterX()).isCloseTo(sheet.pivot("x"), within(1.0));
    assertThat(standing.height).isCloseTo(108, within(3));
  }

  @Test
  void aLoopKeepsItsPeriodAndItsIntroLeadsIntoIt() throws IOException {
    move("lean", "glide dx 100 over 0.5 s\nsin wave on rot · every 0.73 s · amp 10");
    Sheet sheet = sheet("lean sway --fps 12 --height 60");
    assertThat(sheet.millis("lean")).isEqualTo(730);
    assertThat(sheet.millis("lean/intro")).isEqualTo(500);
    assertThat(sheet.tag("lean").has("repeat")).isFalse();
    assertThat(Pictures.join(sheet.frames("lean"))).isBetween(0.5, 1.1);
    assertThat(Pictures.join(sheet.frames("sway"))).isBetween(0.01, 1.1);
    List<BufferedImage> intro = sheet.frames("lean/intro");
    assertThat(
            Pictures.inked(sheet.frames("lean").get(0), 128).x
                - Pictures.inked(intro.get(intro.size() - 1), 128).x)
        .isBetween(0, 2);
  }

  @Test
  void aPlantedFootGoesBackAtTheStrideSpeed() throws IOException {
    Sheet sheet = sheet("cycle_walk --body person --fps 20 --height 400");
    List<BufferedImage> frames = sheet.frames("cycle_walk");
    // From the second frame of a step to the fifth, the planted shoe is the foremost on the ground.
    double[] toes =
        IntStream.of(2, 5)
            .mapToDouble(
                frame ->
                    Pictures.inked(
                            frames
                                .get(frame)
                                .getSubimage(0, sheet.pivot("y") - 3, frames.get(0).getWidth(), 2),
                            128)
                        .getMaxX())
            .toArray();
    double speed = sheet.index().at("/meta/toonreel/moves/cycle_walk/speed").asDouble();
    assertThat(toes[0] - toes[1])
        .isCloseTo(speed * 3 * sheet.millis("cycle_walk") / 1000 / frames.size(), within(1.5))
        .isGreaterThan(10);
  }

  @Test
  void briefAndRepeatedPhasesGetTagsOfTheirOwn() throws IOException {
    move(
        "taps",
        "phase up\nglide head 9 over 0.21 s\nphase flick\nwait 0.02 s\nphase down\nglide head 0 over 0.17 s\nphase up\nwait 0.2 s");
    Sheet sheet = sheet("taps --fps 10 --height 20");
    assertThat(sheet.numbers("taps/up")).containsExactly(0, 1, 2);
    assertThat(sheet.numbers("taps/flick")).containsExactly(2);
    assertThat(sheet.numbers("taps/down")).containsExactly(3);
    assertThat(sheet.numbers("taps/up/2")).containsExactly(4, 5);
  }

  @Test
  void aStillPoseIsOneFrameInTheColoursAskedFor() throws IOException {
    move("statue", "sin wave on head · w 1 · amp 0");
    Sheet sheet = sheet("statue --height 100 --color Shirt=#00ff00");
    assertThat(sheet.frames("statue")).hasSize(1);
    assertThat(Pictures.pixels(sheet.frame(0))).contains(0xff00ff00);
  }

  @ParameterizedTest
  @CsvSource({
    "sway --height 3000, 8192 pixels a side",
    "sway --height 2000000000, 8192 pixels a side",
    "sway --height 0, at least 1",
    "sway c4c:beh:hold, named twice",
    "sway cycle_jump --with hodl=1, unknown parameter",
    "swya cycle_jmup, cycle_jump"
  })
  void aWrongCallWritesNothing(String call, String message) {
    Call refused = sprites(call);
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains(message);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theIndexNeverReplacesThePackThatItIsMadeOf() throws IOException {
    String pack = Call.of("pack", "show", "sway", "--json").out();
    Path file = Files.writeString(folder.resolve("mine.json"), pack);
    assertThat(Call.of("sprites", file, "-o", folder.resolve("mine.png")).err())
        .contains("would overwrite an input");
    assertThat(file).hasContent(pack);
    assertThat(folder.resolve("mine.png")).doesNotExist();
  }
}
