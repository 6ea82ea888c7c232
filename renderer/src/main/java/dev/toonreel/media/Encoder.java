package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_BITEXACT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_from_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;

import java.io.IOException;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** One FFmpeg encoder, feeding one track of a file. */
final class Encoder implements AutoCloseable {
  private final Muxer muxer;
  private final AVCodecContext context;
  private final AVPacket packet;
  private final int track;

  /** Opens the encoder of that name, once {@code setup} has described its frames. */
  Encoder(Muxer muxer, String name, String options, Consumer<AVCodecContext> setup)
      throws IOException {
    this.muxer = muxer;
    AVCodec codec = avcodec_find_encoder_by_name(name);
    if (codec == null) {
      throw new IOException(muxer.failure() + ": this FFmpeg lacks the encoder " + name);
    }
    packet = Natives.allocated(av_packet_alloc());
    context = Natives.allocated(avcodec_alloc_context3(codec));
    try {
      context.flags(context.flags() | AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT);
      setup.accept(context);
      Options.call(options, muxer.failure(), set -> avcodec_open2(context, codec, set));
      track =
          muxer.addTrack(context.time_base(), to -> avcodec_parameters_from_context(to, context));
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** Returns the samples that a sound encoder wants in each frame; 0 if it takes any number. */
  int frameSize() {
    return context.frame_size();
  }

  /** Takes the content of an encoded packet, and leaves it empty. */
  interface Sink {
    void take(AVPacket packet) throws IOException;
  }

  /** Encodes a frame; null flushes the frames that are held back. */
  void send(@Nullable AVFrame frame, Sink sink) throws IOException {
    Natives.check(avcodec_send_frame(context, frame), muxer.failure());
    while (true) {
      int code = avcodec_receive_packet(context, packet);
      if (code == AVERROR_EAGAIN() || code == AVERROR_EOF()) {
        return;
      }
      Natives.check(code, muxer.failure());
      sink.take(packet);
    }
  }

  /** Writes one of this encoder's packets to its track. Only this may run beside {@link #send}. */
  void write(AVPacket encoded) throws IOException {
    muxer.write(track, encoded);
  }

  @Override
  public void close() {
    avcodec_free_context(context);
    av_packet_free(packet);
  }
}
