package dev.toonreel.media;

import static dev.toonreel.media.AudioDecoder.check;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLT;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.swresample.swr_alloc_set_opts2;
import static org.bytedeco.ffmpeg.global.swresample.swr_convert;
import static org.bytedeco.ffmpeg.global.swresample.swr_free;
import static org.bytedeco.ffmpeg.global.swresample.swr_get_out_samples;
import static org.bytedeco.ffmpeg.global.swresample.swr_init;

import java.io.IOException;
import java.nio.FloatBuffer;
import org.bytedeco.ffmpeg.avutil.AVChannelLayout;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** Turns decoded frames into interleaved stereo at {@link AudioSource#RATE}. */
final class AudioResampler implements AutoCloseable {
  /** Float files may go past full scale; past this they hold garbage. */
  private static final float LOUDEST = 1000;

  /** Beyond these, one frame or the filter would take gigabytes. */
  private static final int LOWEST_RATE = 1_000;

  private static final int HIGHEST_RATE = 3_000_000;

  private record Shape(int rate, int format, int channels) {
    static Shape of(AVFrame frame) {
      return new Shape(frame.sample_rate(), frame.format(), frame.ch_layout().nb_channels());
    }
  }

  private final SwrContext context = new SwrContext(null);
  private final PointerPointer<FloatPointer> planes = new PointerPointer<>(1);
  private FloatPointer converted = new FloatPointer(1);
  private float[] samples = new float[0];
  private @Nullable Shape shape;
  private int channels;

  /** Tells whether a frame can be converted without a {@link #flush} first. */
  boolean accepts(AVFrame frame) {
    return shape == null || shape.equals(Shape.of(frame));
  }

  /** Returns samples that are good until the next call. */
  FloatBuffer convert(AVFrame frame) throws IOException {
    if (shape == null) {
      start(frame);
    }
    return pull(frame.extended_data(), frame.nb_samples());
  }

  /** Returns the last samples, which the filter was holding back, and starts afresh. */
  FloatBuffer flush() throws IOException {
    if (shape == null) {
      return FloatBuffer.allocate(0);
    }
    FloatBuffer last = pull(null, 0);
    swr_free(context);
    shape = null;
    return last;
  }

  private void start(AVFrame frame) throws IOException {
    if (frame.sample_rate() < LOWEST_RATE || frame.sample_rate() > HIGHEST_RATE) {
      throw new IOException(
          "its sample rate of "
              + frame.sample_rate()
              + " Hz is outside the limits of 1 kHz to 3 MHz");
    }
    // FFmpeg would spread mono over two channels 3 dB down, so it stays mono until the end.
    channels = Math.min(2, frame.ch_layout().nb_channels());
    try (AVChannelLayout layout = new AVChannelLayout()) {
      av_channel_layout_default(layout, channels);
      check(
          swr_alloc_set_opts2(
              context,
              layout,
              AV_SAMPLE_FMT_FLT,
              AudioSource.RATE,
              frame.ch_layout(),
              frame.format(),
              frame.sample_rate(),
              0,
              null));
    }
    check(swr_init(context));
    shape = Shape.of(frame);
  }

  private FloatBuffer pull(@Nullable PointerPointer<?> input, int inputFrames) throws IOException {
    int room = check(swr_get_out_samples(context, inputFrames)) + 1;
    if (samples.length < 2 * room) {
      samples = new float[2 * room];
      converted.close();
      converted = new FloatPointer(samples.length);
      planes.put(0, converted);
    }
    int frames = check(swr_convert(context, planes, room, input, inputFrames));
    converted.get(samples, 0, frames * channels);
    for (int i = 2 * frames - 1; i >= 0; i--) {
      float sample = samples[channels == 1 ? i / 2 : i];
      samples[i] = Math.abs(sample) <= LOUDEST ? sample : 0;
    }
    return FloatBuffer.wrap(samples, 0, 2 * frames);
  }

  @Override
  public void close() {
    swr_free(context);
    converted.close();
    planes.close();
  }
}
