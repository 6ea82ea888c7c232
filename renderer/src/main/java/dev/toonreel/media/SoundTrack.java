package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLT;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLTP;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_S16;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;

import dev.toonreel.source.FrameRate;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Encodes sound in step with the video, and exactly as long. */
final class SoundTrack implements AutoCloseable {
  private static final int CHANNELS = 2;
  private static final int PCM_FRAME_SIZE = 1024;

  private final Sound sound;
  private final FrameRate rate;
  private final String failure;
  private final int sampleFormat;
  private final Encoder encoder;
  private final AVFrame frame;
  private final float[] samples;
  private long sent;

  SoundTrack(Muxer muxer, Format format, Sound sound, FrameRate rate) throws IOException {
    this.sound = sound;
    this.rate = rate;
    failure = muxer.failure();
    sampleFormat =
        switch (format) {
          case MP4 -> AV_SAMPLE_FMT_FLTP;
          case WEBM -> AV_SAMPLE_FMT_FLT;
          default -> AV_SAMPLE_FMT_S16;
        };
    encoder =
        switch (format) {
          case MP4 -> new Encoder(muxer, "aac", "b=160k aac_coder=fast", this::describe);
          case WEBM -> new Encoder(muxer, "libopus", "b=128k", this::describe);
          default -> new Encoder(muxer, "pcm_s16le", "", this::describe);
        };
    samples =
        new float[CHANNELS * (encoder.frameSize() > 0 ? encoder.frameSize() : PCM_FRAME_SIZE)];
    frame = Natives.allocated(av_frame_alloc());
  }

  private void describe(AVCodecContext context) {
    context.sample_fmt(sampleFormat);
    context.sample_rate(AudioSource.RATE);
    context.time_base(av_make_q(1, AudioSource.RATE));
    av_channel_layout_default(context.ch_layout(), CHANNELS);
  }

  /** Encodes the whole blocks of sound that go with the first so many frames of the video. */
  void keepUpWith(int frames) throws IOException {
    int block = samples.length / CHANNELS;
    while (sent + block <= samplesIn(frames)) {
      send(block);
    }
  }

  /** Encodes the rest, for a video of so many frames. */
  void finish(int frames) throws IOException {
    keepUpWith(frames);
    if (sent < samplesIn(frames)) {
      send((int) (samplesIn(frames) - sent));
    }
    encoder.send(null);
  }

  private long samplesIn(int frames) {
    return sampleAt(sound.firstFrame() + frames) - sampleAt(sound.firstFrame());
  }

  private long sampleAt(int filmFrame) {
    return Math.round(rate.timeOf(filmFrame) * AudioSource.RATE);
  }

  private void send(int count) throws IOException {
    sound.source().read(sampleAt(sound.firstFrame()) + sent, samples);
    av_frame_unref(frame);
    frame.format(sampleFormat).sample_rate(AudioSource.RATE).nb_samples(count).pts(sent);
    av_channel_layout_default(frame.ch_layout(), CHANNELS);
    Natives.check(av_frame_get_buffer(frame, 0), failure);
    ByteBuffer first = plane(0);
    ByteBuffer second = sampleFormat == AV_SAMPLE_FMT_FLTP ? plane(1) : first;
    for (int i = 0; i < CHANNELS * count; i++) {
      float sample = Math.max(-1, Math.min(1, samples[i]));
      if (sampleFormat == AV_SAMPLE_FMT_S16) {
        first.putShort((short) Math.round(sample * Short.MAX_VALUE));
      } else {
        (i % CHANNELS == 0 ? first : second).putFloat(sample);
      }
    }
    encoder.send(frame);
    sent += count;
  }

  private ByteBuffer plane(int index) {
    return frame
        .data(index)
        .capacity(frame.linesize(0))
        .asByteBuffer()
        .order(ByteOrder.nativeOrder());
  }

  @Override
  public void close() {
    av_frame_free(frame);
    encoder.close();
  }
}
