package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_move_ref;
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
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Encodes sound in step with the video, and exactly as long. */
final class SoundTrack implements AutoCloseable {
  private static final int CHANNELS = 2;
  private static final int PCM_FRAME_SIZE = 1024;

  private record Codec(String name, String options, int sampleFormat) {}

  private final Sound sound;
  private final FrameRate rate;
  private final String failure;
  private final int sampleFormat;
  private final Encoder encoder;
  private final AVFrame frame;
  private final float[] samples;
  private final Queue<AVPacket> waiting = new ConcurrentLinkedQueue<>();
  private long sent;
  private int packets;

  SoundTrack(Muxer muxer, Format format, Sound sound, FrameRate rate) throws IOException {
    this.sound = sound;
    this.rate = rate;
    failure = muxer.failure();
    Codec codec =
        switch (format) {
          case MP4 -> new Codec("aac", "b=160k aac_coder=fast", AV_SAMPLE_FMT_FLTP);
          case WEBM -> new Codec("libopus", "b=128k", AV_SAMPLE_FMT_FLT);
          case MOV -> new Codec("pcm_s16le", "", AV_SAMPLE_FMT_S16);
          case GIF, PNG, SRT, VTT, WAV ->
              throw new IllegalArgumentException(format + " is not a video");
        };
    sampleFormat = codec.sampleFormat();
    encoder = new Encoder(muxer, codec.name(), codec.options(), this::describe);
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

  /**
   * Encodes the whole blocks of sound that go with the first so many frames of the video, and
   * returns how many packets that adds to those waiting.
   */
  int encodeFor(int frames) throws IOException {
    int before = packets;
    int block = samples.length / CHANNELS;
    while (sent + block <= samplesIn(frames)) {
      send(block);
    }
    return packets - before;
  }

  /** Writes so many of the waiting packets. Another thread may be encoding meanwhile. */
  void write(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      AVPacket packet = waiting.remove();
      try {
        encoder.write(packet);
      } finally {
        av_packet_free(packet);
      }
    }
  }

  /** Encodes and writes the rest, for a video of so many frames. */
  void finish(int frames) throws IOException {
    encodeFor(frames);
    if (sent < samplesIn(frames)) {
      send((int) (samplesIn(frames) - sent));
    }
    encoder.send(null, this::keep);
    write(waiting.size());
  }

  private void keep(AVPacket encoded) throws IOException {
    AVPacket packet = Natives.allocated(av_packet_alloc());
    av_packet_move_ref(packet, encoded);
    waiting.add(packet);
    packets++;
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
    if (sampleFormat == AV_SAMPLE_FMT_FLTP) {
      plane(0).asFloatBuffer().put(clamped(0, CHANNELS, count));
      plane(1).asFloatBuffer().put(clamped(1, CHANNELS, count));
    } else if (sampleFormat == AV_SAMPLE_FMT_FLT) {
      plane(0).asFloatBuffer().put(clamped(0, 1, CHANNELS * count));
    } else {
      ByteBuffer plane = plane(0);
      for (float sample : clamped(0, 1, CHANNELS * count)) {
        plane.putShort((short) Math.round(sample * Short.MAX_VALUE));
      }
    }
    encoder.send(frame, this::keep);
    sent += count;
  }

  /** Returns so many of the samples, a step apart, within full scale. */
  private float[] clamped(int first, int step, int count) {
    float[] picked = new float[count];
    for (int i = 0; i < count; i++) {
      picked[i] = Math.max(-1, Math.min(1, samples[first + i * step]));
    }
    return picked;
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
    waiting.forEach(packet -> av_packet_free(packet));
    av_frame_free(frame);
    encoder.close();
  }
}
