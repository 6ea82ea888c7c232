package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.Film;
import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.Toonreel;
import dev.toonreel.media.Decoded;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.parts.PartedFilm;
import dev.toonreel.tools.parts.Share;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShotCacheTest {
  private static final String SCENE =
      """
      style: story
      size: 160x90
      fps: 12
      place: park
      weather: rain
      vars: {middle: "No, not one.", last: Then we shall have to wait.}
      cast: {ada: {body: woman, x: 0.3}, bo: {body: fox, x: 0.7}}
      script:
        - {shot: wide}
        - {who: ada, say: "Did you bring an umbrella?"}
        - {shot: close, of: bo}
        - {who: bo, say: "${middle}"}
        - {shot: close, of: ada}
        - {label: Ada}
        - {who: ada, say: That is a pity.}
        - {shot: two}
        - {who: bo, say: "${last}"}
        - {place: kitchen, transition: wipe}
        - {slide: {title: Plans, bullets: [Wait]}}
        - {music: calm}
        - {who: ada, say: This is better.}
      """;

  @TempDir Path folder;

  private Toonreel cached() {
    return new Toonreel().withCache(folder.resolve("cache"));
  }

  private Path scene() throws IOException {
    Path file = folder.resolve("film.yaml");
    return Files.exists(file) ? file : Files.writeString(file, SCENE);
  }

  private Path render(Toonreel toonreel, String name) throws IOException {
    return toonreel.load(scene()).render(folder.resolve(name)).outputs().get(0).file();
  }

  private List<Path> shots() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("cache/shots"))) {
      return files.sorted().toList();
    }
  }

  @Test
  void afterAnEditOnlyTheShotsNearItAreMadeAndTheFilmIsThatOfAnEmptyCache() throws IOException {
    render(cached(), "first.mp4");
    int before = shots().size();
    String reworded = "I am afraid that I left it on the bus.";
    Path warm = render(cached().withValue("middle", reworded), "warm.mp4");
    assertThat(before).isEqualTo(5);
    assertThat(shots().size() - before).isBetween(1, 2);
    Path cold =
        render(
            new Toonreel().withCache(folder.resolve("empty")).withValue("middle", reworded),
            "cold.mp4");
    assertThat(warm).hasSameBinaryContentAs(cold);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "webm"})
  void shotsAddUpToTheFilmInOnePiece(String format) throws IOException {
    Path joined = render(cached(), "joined." + format);
    Path whole = render(new Toonreel().withoutCache(), "whole." + format);
    assertSameFilm(joined, whole);
    assertThat((double) Files.size(joined)).isLessThan(1.15 * (double) Files.size(whole));
  }

  @Test
  void partsMadeFromShotsJoinIntoTheFilmWithItsCutsSlidesMusicAndLoudness() throws IOException {
    Studio studio = cached().studio();
    Inputs inputs = studio.inputs();
    PartedFilm film = new PartedFilm(studio, inputs.text(scene(), Location.CALL), inputs);
    List<Path> parts = new ArrayList<>();
    for (int number = 1; number <= 3; number++) {
      parts.add(folder.resolve(number + ".mp4"));
      film.part(new Share(number, 3)).render(List.of(parts.get(number - 1)), new RenderOptions());
    }
    film.join(parts, List.of(folder.resolve("joined.mp4")), new RenderOptions());
    assertSameFilm(
        folder.resolve("joined.mp4"), render(new Toonreel().withoutCache(), "whole.mp4"));
  }

  private static void assertSameFilm(Path one, Path other) throws IOException {
    Decoded a = Decoded.of(one);
    Decoded b = Decoded.of(other);
    assertThat(a.times()).isEqualTo(b.times());
    assertThat(a.left().equals(b.left())).as("the same sound").isTrue();
    for (int frame = 0; frame < a.frames().size(); frame++) {
      int shown = frame;
      // Two encodings differ by a few levels, and two shots by dozens.
      assertThat(
              IntStream.range(0, 160 * 90)
                  .map(
                      i ->
                          Decoded.gap(
                              a.pixel(shown, i % 160, i / 160), b.pixel(shown, i % 160, i / 160)))
                  .average()
                  .orElseThrow())
          .as("frame %d", frame)
          .isLessThan(7);
    }
  }

  @Test
  void aSharedOrDamagedCacheChangesNothing() throws IOException {
    Film film = cached().load(scene());
    CompletableFuture<?> beside =
        CompletableFuture.runAsync(
            () -> {
              try {
                film.render(folder.resolve("beside.mp4"));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    Path first = render(cached(), "first.mp4");
    beside.join();
    List<Path> shots = shots();
    byte[] flipped = Files.readAllBytes(shots.get(0));
    flipped[flipped.length / 2] ^= 1;
    Files.write(shots.get(0), flipped);
    Files.write(shots.get(1), Arrays.copyOf(Files.readAllBytes(shots.get(1)), 900));
    Files.write(shots.get(2), Files.readAllBytes(shots.get(3)));
    assertThat(render(cached(), "again.mp4"))
        .hasSameBinaryContentAs(first)
        .hasSameBinaryContentAs(folder.resolve("beside.mp4"));
  }

  @Test
  void anotherQualityIsAnotherShotAndOtherOutputsStillCome() throws IOException {
    Film film = cached().load(scene());
    List<Integer> progress = new ArrayList<>();
    RenderOptions options = new RenderOptions().withStretch(0, 1);
    film.render(List.of(folder.resolve("a.mp4")), options);
    film.render(
        List.of(folder.resolve("b.mp4"), folder.resolve("b.gif"), folder.resolve("b.srt")),
        options.withQuality(Quality.DRAFT).withProgress((done, frames) -> progress.add(done)));
    assertThat(shots()).hasSize(2);
    assertThat(progress).isSorted().endsWith(12);
    assertThat(Decoded.of(folder.resolve("b.gif")).seconds()).isEqualTo(1);
  }

  @Test
  void aCancelledRenderLeavesNoFilm() throws IOException {
    Film film = cached().load(scene());
    AtomicInteger done = new AtomicInteger();
    RenderOptions options =
        new RenderOptions()
            .withProgress((frames, all) -> done.set(frames))
            .withCancel(() -> done.get() > 40);
    assertThatThrownBy(() -> film.render(List.of(folder.resolve("a.mp4")), options))
        .isInstanceOf(CancellationException.class);
    assertThat(Films.contents(folder))
        .allMatch(name -> name.startsWith("cache") || name.equals("film.yaml"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<rect width='9' height='@'/>",
        "<rect width='9' height='9' fill='#00@'/>",
        "<g opacity='.@'><rect width='9' height='9'/><circle r='3'/></g>",
        "<linearGradient id='a'><stop offset='.@'/><stop offset='1' stop-color='red'/></linearGradient><rect width='9' height='9' fill='url(#a)'/>",
        "<pattern id='a' width='.5' height='.5'><circle r='@'/></pattern><rect width='9' height='9' fill='url(#a)'/>",
        "<clipPath id='a'><circle r='@'/></clipPath><rect width='9' height='9' clip-path='url(#a)'/>",
        "<rect width='9' height='9' style='filter: brightness(.@)'/>",
        "<rect width='9' height='9' style='filter: sepia(.@)'/>",
        "<filter id='a'><feTurbulence baseFrequency='.1' seed='@'/></filter><rect width='9' height='9' filter='url(#a)'/>",
        "<filter id='a'><feFlood flood-color='#00@'/><feMerge><feMergeNode/></feMerge></filter><rect width='9' height='9' filter='url(#a)'/>",
        "<filter id='a'><feDiffuseLighting><fePointLight z='@'/></feDiffuseLighting></filter><rect width='9' height='9' filter='url(#a)'/>",
        "<image href='photo.png' width='9' height='9'/>",
        "<image href='photo.gif' width='9' height='9'/>"
      })
  void aFrameIsNamedByItsArtAndNotByItsFiles(String art) throws IOException {
    assertThat(nameOfFrame(art, 4, "here"))
        .isEqualTo(nameOfFrame(art, 4, "there"))
        .isNotEqualTo(nameOfFrame(art, 5, "here"));
  }

  private String nameOfFrame(String art, int digit, String place) throws IOException {
    Path home = Files.createDirectories(folder.resolve(place));
    BufferedImage photo = new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB);
    photo.setRGB(digit, 0, -1);
    for (String format : List.of("png", "gif")) {
      ImageIO.write(photo, format, home.resolve("photo." + format).toFile());
    }
    Files.writeString(
        home.resolve("a.svg"),
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
            + art.replace("@", "" + digit)
            + "</svg>");
    Path scene =
        Files.writeString(home.resolve("a.yaml"), "place: white\nprops: {a: {image: a.svg}}");
    Digest digest = new Digest();
    new Studio().load(scene).reel(false).footage().play().apply(0).describe(digest);
    return digest.hex();
  }

  @Test
  void whatCannotBeDescribedIsNeverFound() {
    Runnable closed = () -> {};
    assertThat(new Digest().addAll(closed).hex()).isNotEqualTo(new Digest().addAll(closed).hex());
  }

  @Test
  void longShotsAreSplitFromTheirStartAndShortOnesJoinTheNext() {
    assertThat(ShotCache.ends(7, List.of(100, 105, 140), 650)).containsExactly(100, 140, 390, 650);
    assertThat(ShotCache.ends(0, List.of(30), 31)).containsExactly(30, 31);
  }
}
