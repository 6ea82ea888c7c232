package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilmTest {
  private static final String SCENE =
      "size: 96x54\nfps: 10\ncast: {ada: person, rex: dog}\nscript: [{who: ada, say: Hello there}, {who: rex, walk: ada, for: 1}]";

  @TempDir Path folder;

  private static Film film() {
    return new Toonreel()
        .load("scene.yaml", new ByteArrayInputStream(SCENE.getBytes(StandardCharsets.UTF_8)));
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, 96, 54, null, 0, 96);
  }

  @Test
  void aLateStretchHasTheFramesOfTheWholeFilm() {
    List<int[]> whole = film().frames(new RenderOptions()).map(FilmTest::pixels).toList();
    assertThat(whole).hasSize(25);
    assertThat(
            film().frames(new RenderOptions().withStretch(1.7, 9)).map(FilmTest::pixels).toList())
        .containsExactlyElementsOf(whole.subList(17, 25));
  }

  @Test
  void theBytesAreTheSameOnAnyNumberOfThreads() throws IOException {
    film()
        .render(
            List.of(folder.resolve("1.mp4"), folder.resolve("1.gif")),
            new RenderOptions().withThreads(1));
    film()
        .render(
            List.of(folder.resolve("5.mp4"), folder.resolve("5.gif")),
            new RenderOptions().withThreads(5));
    assertThat(folder.resolve("1.mp4")).hasSameBinaryContentAs(folder.resolve("5.mp4"));
    assertThat(folder.resolve("1.gif")).hasSameBinaryContentAs(folder.resolve("5.gif"));
  }

  @Test
  void progressReachesTheLastFrame() throws IOException {
    List<String> heard = new ArrayList<>();
    film()
        .render(
            List.of(folder.resolve("a.gif")),
            new RenderOptions().withProgress((done, frames) -> heard.add(done + "/" + frames)));
    assertThat(heard).endsWith("25/25");
  }

  @Test
  void aCancelledRenderLeavesNothing() {
    assertThatThrownBy(
            () ->
                film()
                    .render(
                        List.of(folder.resolve("a.mp4")),
                        new RenderOptions().withCancel(() -> true)))
        .isInstanceOf(CancellationException.class);
    assertThat(folder).isEmptyDirectory();
  }
}
