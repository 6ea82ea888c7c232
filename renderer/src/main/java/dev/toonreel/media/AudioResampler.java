package dev.toonreel.media;

import static dev.toonreel.media.AudioDecoder.check;
import static org.bytedeco.ffmpeg.global.avutil.AV_CHANNEL_ORDER_NATIVE;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLT;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swresample.swr_alloc;
import static org.bytedeco.ffmpeg.global.swresample.swr_config_frame;
import static org.bytedeco.ffmpeg.global.swresample.swr_convert;
import static org.bytedeco.ffmpeg.global.swresample.swr_free;
import static org.bytedeco.ffmpeg.global.swresample.swr_get_out_samples;
import static org.bytedeco.ffmpeg.global.swresample.swr_init;
import static org.bytedeco.ffmpeg.global.swresample.swr_set_matrix;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** Turns frames of any rate, format and channels into stereo at {@link AudioSource#RATE}. */
final class AudioResampler implements SampleStream {
  /** Float files may go past full scale; past this they hold garbage. */
  private static final float LOUDEST = 1000;

  /** Beyond these, one frame or the filter would take gigabytes. */
  private static final int LOWEST_RATE = 1_000;

  private static final int HIGHEST_RATE = 3_000_000;

  /** FFmpeg mixes no more. */
  private static final int MOST_CHANNELS = 64;

  /** Where the sound comes from. */
  interface Frames extends AutoCloseable {
    /** Returns a frame that is good until the next call; null at the end. */
    @Nullable AVFrame next() throws IOException;

    @Override
    void close();
  }

  private record Shape(int rate, int format, int channels) {
    static Shape of(AVFrame frame) {
      return new Shape(frame.sample_rate(), frame.format(), frame.ch_layout().nb_channels());
    }
  }

  private final Frames frames;
  private final AVFrame converted = Natives.allocated(av_frame_alloc());
  private SwrContext context = new SwrContext(null);
  private FloatBuffer ready = FloatBuffer.allocate(0);
  private @Nullable Shape shape;
  private @Nullable AVFrame waiting;
  private boolean ended;

  /** Takes over the frames, and closes them with itself. */
  AudioResampler(Frames frames) throws IOException {
    this.frames = frames;
  }

  @Override
  public int read(float[] interleavedStereo) throws IOException {
    int filled = 0;
    while (filled < interleavedStereo.length && (ready.hasRemaining() || !ended)) {
      if (!ready.hasRemaining()) {
        ready = nextSamples();
      }
      int count = Math.min(ready.remaining(), interleavedStereo.length - filled);
      ready.get(interleavedStereo, filled, count);
      filled += count;
    }
    for (int i = 0; i < filled; i++) {
      interleavedStereo[i] = Math.abs(interleavedStereo[i]) <= LOUDEST ? interleavedStereo[i] : 0;
    }
    return filled / 2;
  }

  private FloatBuffer nextSamples() throws IOException {
    AVFrame frame = waiting == null ? frames.next() : waiting;
    waiting = null;
    ended = frame == null;
    if (shape == null) {
      if (frame == null) {
        return ready;
      }
      start(frame);
    } else if (frame == null || !shape.equals(Shape.of(frame))) {
      // Files that were joined end to end may change their rate or channels on the way. What the
      // filter holds back comes out first.
      waiting = frame;
      shape = null;
      return convert(null);
    }
    return convert(frame);
  }

  private void start(AVFrame frame) throws IOException {
    if (frame.sample_rate() < LOWEST_RATE || frame.sample_rate() > HIGHEST_RATE) {
      throw new IOException(
          "its sample rate of %d Hz is outside the limits of 1 kHz to 3 MHz"
              .formatted(frame.sample_rate()));
    }
    int channels = frame.ch_layout().nb_channels();
    if (channels > MOST_CHANNELS) {
      throw new IOException("its " + channels + " channels are past the limit of " + MOST_CHANNELS);
    }
    swr_free(context);
    context = Natives.allocated(swr_alloc());
    check(swr_config_frame(context, emptied(), frame));
    // FFmpeg would play mono 3 dB down, take one of several unnamed channels for a subwoofer and
    // drop it, and refuse the layouts that it has no rule for.
    boolean named = channels > 2 && frame.ch_layout().order() == AV_CHANNEL_ORDER_NATIVE;
    if (!(named || channels == 2) || swr_init(context) < 0) {
      double[] shares = new double[2 * channels];
      Arrays.fill(shares, 1.0 / channels);
      check(swr_set_matrix(context, shares, channels));
      check(swr_init(context));
    }
    shape = Shape.of(frame);
  }

  private AVFrame emptied() {
    av_frame_unref(converted);
    av_channel_layout_default(converted.ch_layout(), 2);
    return converted.format(AV_SAMPLE_FMT_FLT).sample_rate(AudioSource.RATE);
  }

  private FloatBuffer convert(@Nullable AVFrame frame) throws IOException {
    int count = frame == null ? 0 : frame.nb_samples();
    int room = check(swr_get_out_samples(context, count)) + 1;
    check(av_frame_get_buffer(emptied().nb_samples(room), 0));
    PointerPointer<?> input = frame == null ? null : frame.extended_data();
    int made = check(swr_convert(context, converted.data(), room, input, count));
    return new FloatPointer(converted.data(0)).capacity(2L * room).asBuffer().limit(2 * made);
  }

  @Override
  public void close() {
    ended = true;
    ready = FloatBuffer.allocate(0);
    if (!converted.isNull()) {
      av_frame_free(converted);
      swr_free(context);
      frames.close();
    }
  }
}
