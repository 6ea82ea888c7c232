package dev.toonreel.media;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.source.Blocks;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WriteFailureTest {
  private static final Pictures PICTURES =
      new Pictures(new Size(64, 64), FrameRate.DEFAULT, false, Quality.DRAFT);

  @ParameterizedTest
  @EnumSource(names = {"MP4", "WEBM", "MOV", "GIF", "PNG"})
  void aFullDiskIsNamedInOneLine(Format format) {
    Destination full = new Destination(Path.of("/dev/full"), "out");
    assumeTrue(Files.isWritable(full.file()));
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
    assertThatThrownBy(
            () -> {
              try (FrameWriter writer =
                  switch (format) {
                    case GIF ->
                        new GifWriter(full, PICTURES, new RenderOptions(), 1, 0.03, frame -> image);
                    case PNG -> new PngWriter(frame -> full, Quality.DRAFT);
                    default -> VideoWriter.open(format, full, PICTURES, null, null);
                  }) {
                FrameWriter.Lane lane = writer.newLane();
                lane.prepare(image, Blocks.all(image.getWidth(), image.getHeight()), 0);
                lane.write(0);
                writer.finish();
              }
            })
        .isInstanceOf(IOException.class)
        .hasMessageMatching("cannot write out: No space left on device.*");
  }

  @ParameterizedTest
  @CsvSource({"crff=20, lacks the option crff", "preset=nonsense, nonsense"})
  void aWrongOptionIsAnError(String options, String message, @TempDir Path folder)
      throws IOException {
    Natives.load();
    Consumer<AVCodecContext> setup =
        context ->
            context.width(64).height(64).pix_fmt(AV_PIX_FMT_YUV420P).time_base(av_make_q(1, 30));
    try (Muxer muxer = new Muxer(Format.MP4, new Destination(folder.resolve("a"), "out"))) {
      assertThatThrownBy(() -> new Encoder(muxer, "libx264", options, setup).close())
          .isInstanceOf(IOException.class)
          .hasMessageContaining(message);
    }
  }
}
