package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_S16;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;

import java.io.IOException;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.ShortPointer;
import org.jspecify.annotations.Nullable;

/** Plays samples that are in memory, such as made speech. */
public final class MonoStream implements AudioResampler.Frames {
  private static final int FRAME_SIZE = 4096;

  private final short[] samples;
  private final AVFrame frame = Natives.allocated(av_frame_alloc());
  private int done;

  private MonoStream(short[] samples, int rate) throws IOException {
    this.samples = samples;
    frame.format(AV_SAMPLE_FMT_S16).sample_rate(rate).nb_samples(FRAME_SIZE);
    av_channel_layout_default(frame.ch_layout(), 1);
    AudioDecoder.check(av_frame_get_buffer(frame, 0));
  }

  /** Returns one channel of so many samples a second, in both channels and at the mix's rate. */
  public static SampleStream of(short[] samples, int rate) throws IOException {
    Natives.load();
    return new AudioResampler(new MonoStream(samples, rate));
  }

  @Override
  public @Nullable AVFrame next() {
    int count = Math.min(FRAME_SIZE, samples.length - done);
    new ShortPointer(frame.data(0)).put(samples, done, count);
    done += count;
    return count == 0 ? null : frame.nb_samples(count);
  }

  @Override
  public void close() {
    av_frame_free(frame);
  }
}
