package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.media.Decoded;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
  private static final int OPAQUE = 0xff000000;

  @TempDir Path folder;

  /** Red on the upper left quarter, over sky; it notes the width of each picture painted. */
  private record Quarter(Size size, Set<Integer> widths) implements Footage {
    @Override
    public FrameRate rate() {
      return FrameRate.DEFAULT;
    }

    @Override
    public boolean transparent() {
      return false;
    }

    @Override
    public Optional<Footage> rough(Size other) {
      return Optional.of(new Quarter(other, widths));
    }

    @Override
    public IntFunction<Cel> play() {
      widths.add(size.width());
      return Films.of(
              size,
              rate(),
              false,
              (g, frame) -> {
                g.setColor(new Color(Films.RED));
                g.fillRect(0, 0, size.width() / 2, size.height() / 2);
              })
          .play();
    }
  }

  private Set<Integer> render(Size size, Path... files) throws IOException {
    Quarter footage = new Quarter(size, new HashSet<>());
    Renderer.render(
        Films.reel(footage, 2), List.of(files), new RenderOptions().withQuality(Quality.DRAFT));
    return footage.widths();
  }

  @Test
  void aLargeDraftIsPaintedAtHalfSizeAndKeepsItsOwn() throws IOException {
    Path file = folder.resolve("a.mp4");
    assertThat(render(new Size(1920, 1080), file)).containsExactly(960);
    Decoded video = Decoded.of(file);
    assertThat(video.frames().get(1).getWidth()).isEqualTo(1920);
    assertThat(Decoded.gap(video.pixel(1, 950, 530), OPAQUE | Films.RED)).isLessThan(8);
    assertThat(Decoded.gap(video.pixel(1, 970, 530), OPAQUE | Films.SKY)).isLessThan(8);
    assertThat(Decoded.gap(video.pixel(1, 950, 550), OPAQUE | Films.SKY)).isLessThan(8);
    assertThat(Decoded.gap(video.pixel(1, 1919, 1079), OPAQUE | Films.SKY)).isLessThan(8);
  }

  @Test
  void smallDraftsAndLosslessFramesArePaintedWhole() throws IOException {
    assertThat(render(new Size(640, 360), folder.resolve("a.mp4"))).containsExactly(640);
    assertThat(render(new Size(1080, 1080), folder.resolve("b.mp4"), folder.resolve("%d.png")))
        .containsExactly(1080);
  }
}
