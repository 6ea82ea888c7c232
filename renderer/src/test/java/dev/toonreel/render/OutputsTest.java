package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.RenderResult;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputsTest {
  private static final Footage FOOTAGE = Films.of(Films::square);

  @TempDir Path folder;

  @Test
  void paintsEachFrameOnceForAllOutputs() throws IOException {
    AtomicInteger painted = new AtomicInteger();
    List<Integer> progress = new ArrayList<>();
    List<Path> files =
        Stream.of("a.mp4", "b/a.WEBM", "c/d/%d.png", "a.vtt").map(folder::resolve).toList();
    List<RenderResult.Output> written =
        Renderer.render(
                Films.reel(Films.of((g, frame) -> painted.incrementAndGet()), 3),
                files,
                Films.settings(2).withProgress((done, frames) -> progress.add(done)))
            .outputs();
    assertThat(painted).hasValue(3);
    assertThat(progress).containsExactly(1, 2, 3);
    assertThat(written)
        .extracting(RenderResult.Output::format)
        .containsExactly("mp4", "webm", "png", "vtt");
    assertThat(written.get(0))
        .isEqualTo(
            new RenderResult.Output(files.get(0), "mp4", 128, 64, 3, Files.size(files.get(0))));
    assertThat(Films.contents(folder))
        .containsExactly(
            "a.mp4", "a.vtt", "b", "b/a.WEBM", "c", "c/d", "c/d/0.png", "c/d/1.png", "c/d/2.png");
  }

  @Test
  void numbersPicturesByFrameAndKeepsThemExact() throws IOException {
    Footage footage =
        Films.of(
            new Size(128, 64),
            FrameRate.DEFAULT,
            true,
            (g, frame) -> {
              Films.square(g, frame);
              g.setColor(new Color(0x80ff0000, true));
              g.fillRect(60, 0, 4, 4);
            });
    Films.render(Films.reel(footage, 9, 11, null), folder.resolve("f%04d.png"));
    assertThat(Films.contents(folder)).containsExactly("f0009.png", "f0010.png");
    BufferedImage picture = ImageIO.read(folder.resolve("f0010.png").toFile());
    assertThat(Films.findSquare(picture)).isEqualTo(40);
    assertThat(IntStream.of(0, 61, 100).map(x -> picture.getRGB(x, 1)))
        .containsExactly(0xff008800, 0x80ff0000, 0);
  }

  @Test
  void warnsOfFramesLeftByALongerSequence() throws IOException {
    Path pattern = folder.resolve("%02d.png");
    Files.writeString(folder.resolve("007.png"), "of another sequence");
    assertThat(Films.render(Films.reel(FOOTAGE, 5), pattern)).isEmpty();
    assertThat(Films.render(Films.reel(FOOTAGE, 2), pattern))
        .singleElement()
        .asString()
        .contains("3 frames from an earlier render, from 02.png to 04.png");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void takesOddNamesAsTheyStand() throws IOException {
    String longest = "n".repeat(251) + ".mp4";
    Films.render(
        Films.reel(FOOTAGE, 1),
        Stream.of("take:1.mp4", "50%d.mp4", "5%d/50%s-%03d.png", longest)
            .map(folder::resolve)
            .toArray(Path[]::new));
    Stills.write(Stills.png(FOOTAGE, 0), folder.resolve("50%d.png"));
    assertThat(Films.contents(folder))
        .containsExactly("5%d", "5%d/50%s-000.png", "50%d.mp4", "50%d.png", longest, "take:1.mp4");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughALinkAndKeepsPermissions() throws IOException {
    Path real = Files.writeString(folder.resolve("real.txt"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.txt"), real);
    WholeFile.write(link, "new");
    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
    assertThatThrownBy(() -> Outputs.checkFile(link, Set.of(real)))
        .hasMessageContaining("overwrite an input");
  }

  @ParameterizedTest
  @CsvSource({
    "a.avi, cannot tell the format",
    "a.png, no place for the frame's number",
    "a.mp4 ./a.mp4, twice",
    "dir.mp4, is a folder",
    "0007.png/a.mp4, is not a folder",
    "dir.mp4/../voice.mp4, would overwrite an input",
    "%04d.png, would overwrite the input 0007.png"
  })
  void refusesWrongOutputs(String names, String message) throws IOException {
    Files.createDirectory(folder.resolve("dir.mp4"));
    Set<Path> inputs =
        Set.of(
            Files.createFile(folder.resolve("voice.mp4")),
            Files.createFile(folder.resolve("0007.png")));
    List<Path> outputs = Stream.of(names.split(" ", -1)).map(folder::resolve).toList();
    assertThatThrownBy(() -> Outputs.check(outputs, inputs))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void manyWritersShareAFolderAndLeaveNothingHidden() throws IOException {
    IntStream.range(0, 400)
        .parallel()
        .forEach(
            n ->
                assertThatCode(() -> WholeFile.write(folder.resolve("new/" + n), "text"))
                    .doesNotThrowAnyException());
    assertThat(Films.contents(folder.resolve("new"))).hasSize(400);
  }
}
