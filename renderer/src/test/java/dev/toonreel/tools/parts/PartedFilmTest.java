package dev.toonreel.tools.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.media.Decoded;
import dev.toonreel.render.Renderer;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartedFilmTest {
  private static final RenderOptions SETTINGS = new RenderOptions().withQuality(Quality.NORMAL);
  private static final String SCENE =
      """
      size: 96x54
      fps: 30000/1001
      duration: 1.05
      place: white
      vars: {name: Rex}
      cast: {ada: {body: person, x: 0.1}}
      script:
        - together: [{who: ada, run: 0.9, for: 1}, {who: ada, say: 'Hello there, ${name}!'}]
      """;

  @TempDir Path folder;

  private PartedFilm film(String scene, Overrides overrides) throws IOException {
    Path file = Files.writeString(folder.resolve("film.yaml"), scene);
    Inputs inputs = new Inputs();
    return new PartedFilm(new Studio().with(overrides), inputs.text(file, Location.CALL), inputs);
  }

  private Path part(PartedFilm film, String share, String name) throws IOException {
    Path file = folder.resolve(name);
    film.part(Share.parse(share)).render(List.of(file), SETTINGS);
    return file;
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "webm", "mov"})
  void threePartsInAnyOrderGiveTheFilmRenderedWhole(String format) throws IOException {
    PartedFilm film = film(SCENE, Overrides.NONE);
    List<Path> parts =
        List.of(
            part(film, "3/3", "a." + format),
            part(film, "1/3", "b." + format),
            part(film, "2/3", "c." + format));
    Decoded joined =
        Decoded.of(
            film.join(parts, List.of(folder.resolve("joined." + format)), SETTINGS)
                .outputs()
                .get(0)
                .file());
    Path file = folder.resolve("whole." + format);
    Renderer.render(
        new Studio().load(folder.resolve("film.yaml")).reel(false), List.of(file), SETTINGS);
    Decoded whole = Decoded.of(file);

    assertThat(joined.frames()).hasSize(32);
    assertThat(joined.times()).isEqualTo(whole.times());
    assertThat(joined.seconds()).isCloseTo(whole.seconds(), within(1e-9));
    assertThat(joined.left()).anyMatch(sample -> sample > 0.05).isEqualTo(whole.left());
    for (int frame = 0; frame < 32; frame++) {
      int shown = frame;
      // The runner is somewhere else in each frame, so the nearest picture tells its place.
      int nearest =
          IntStream.range(0, 32)
              .boxed()
              .min(Comparator.comparingLong(each -> gap(joined, shown, whole, each)))
              .orElseThrow();
      assertThat(nearest).isEqualTo(frame);
    }
  }

  private static long gap(Decoded a, int frame, Decoded b, int other) {
    return IntStream.range(0, 96 * 54)
        .mapToLong(i -> Decoded.gap(a.pixel(frame, i % 96, i / 96), b.pixel(other, i % 96, i / 96)))
        .sum();
  }

  @Test
  void wrongPartsAreAllRefusedByName() throws IOException {
    PartedFilm film = film(SCENE, Overrides.NONE);
    Path first = part(film, "1/4", "first.mp4");
    List<Path> parts =
        List.of(
            first,
            Files.copy(first, folder.resolve("copy.mp4")),
            part(film(SCENE, Overrides.NONE.withValue("name", "Max")), "2/4", "other.mp4"),
            part(film, "3/8", "eighth.mp4"),
            part(film, "4/4", "last.mp4"),
            Files.writeString(folder.resolve("junk.mp4"), "no video"));

    assertThatThrownBy(() -> film.join(parts, List.of(folder.resolve("out.mp4")), SETTINGS))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "part 1/4 is given twice",
            "copy.mp4",
            "other.mp4 is a part of another film",
            "eighth.mp4 is part 3/8",
            "junk.mp4",
            "parts 2/4, 3/4 are missing");
    assertThat(folder.resolve("out.mp4")).doesNotExist();
  }

  @Test
  void aFingerprintFollowsContentAndNotPaths() throws IOException {
    String here = fingerprint("here", "film.yaml", 10, 20);
    assertThat(fingerprint("some where/else", "copy.yml", 10, 20)).isEqualTo(here);
    assertThat(fingerprint("edited", "film.yaml", 10, 21)).isNotEqualTo(here);
    assertThat(fingerprint("swapped", "film.yaml", 20, 10)).isNotEqualTo(here);
  }

  private String fingerprint(String place, String name, int a, int b) throws IOException {
    Path home = Files.createDirectories(folder.resolve(place));
    Files.writeString(home.resolve("a.move"), "when it starts\n  glide head " + a + " over 1 s\n");
    Files.writeString(home.resolve("b.move"), "when it starts\n  glide head " + b + " over 1 s\n");
    String scene =
        "place: white\ncast: {ada: {body: person}}\nscript: [{who: ada, does: a.move}, {who: ada, does: b.move}]\n";
    return new Fingerprints()
        .of(new Studio().load(Files.writeString(home.resolve(name), scene)), Overrides.NONE);
  }

  @Property(seed = "8", tries = 200)
  void stretchesCoverEveryFrameOnceAndEvenly(
      @ForAll @IntRange(min = 1, max = 5_000_000) int frames,
      @ForAll @IntRange(min = 1, max = 2000) int count) {
    int next = 0;
    for (int number = 1; number <= count; number++) {
      Share share = new Share(number, count);
      assertThat(share.start(frames)).isEqualTo(next);
      assertThat(share.end(frames) - next).isBetween(frames / count, frames / count + 1);
      next = share.end(frames);
    }
    assertThat(next).isEqualTo(frames);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/3", "4/3", "1/0", "2", "-1/3", "1/33"})
  void aShareThatCannotBeIsRefused(String share) throws IOException {
    PartedFilm film = film(SCENE, Overrides.NONE);
    assertThatThrownBy(() -> film.part(Share.parse(share))).isInstanceOf(InputException.class);
  }
}
