package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_ENOMEM;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_INVALIDDATA;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.io.IOException;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** One pass over an audio file. It never seeks, since few formats can do so to the sample. */
final class AudioDecoder implements AudioResampler.Frames {
  private final Runnable damaged;
  private final Demuxer demuxer;
  private final AVStream track;
  private final AudioPadding padding;
  private final AVPacket packet = Natives.allocated(av_packet_alloc());
  private final AVFrame frame = Natives.allocated(av_frame_alloc());
  private AVCodecContext codec = new AVCodecContext(null);
  private boolean draining;

  private AudioDecoder(Demuxer demuxer, AVStream track, Runnable damaged) throws IOException {
    this.demuxer = demuxer;
    this.track = track;
    this.padding = new AudioPadding(demuxer, track);
    this.damaged = damaged;
  }

  /** Opens a file, or one piece of an MP3 file. */
  static AudioDecoder open(Path file, Mp3Pieces.@Nullable Piece piece, Runnable damaged)
      throws IOException {
    Demuxer demuxer = new Demuxer();
    Runnable cleanUp = demuxer::close;
    try {
      AudioDecoder decoder = new AudioDecoder(demuxer, demuxer.open(file, piece), damaged);
      cleanUp = decoder::close;
      decoder.openCodec();
      return decoder;
    } catch (IOException | RuntimeException e) {
      cleanUp.run();
      throw e;
    }
  }

  boolean readsMp3() {
    return demuxer.readsMp3();
  }

  private void openCodec() throws IOException {
    AVCodec decoder = avcodec_find_decoder(track.codecpar().codec_id());
    if (decoder == null) {
      throw new IOException("FFmpeg has no decoder for its sound");
    }
    codec = Natives.allocated(avcodec_alloc_context3(decoder));
    check(avcodec_parameters_to_context(codec, track.codecpar()));
    codec.pkt_timebase(track.time_base());
    check(avcodec_open2(codec, decoder, (AVDictionary) null));
  }

  @Override
  public @Nullable AVFrame next() throws IOException {
    while (true) {
      int code = avcodec_receive_frame(codec, frame);
      if (code >= 0) {
        padding.trim(frame);
        return frame;
      } else if (code == AVERROR_EAGAIN() && !draining) {
        sendPacket();
      } else if (code == AVERROR_EOF) {
        return null;
      } else {
        skipDamage(code);
        if (draining) {
          return null;
        }
      }
    }
  }

  private void sendPacket() throws IOException {
    int code = demuxer.next(packet);
    if (code >= 0) {
      padding.mend(packet);
    } else if (code == AVERROR_INVALIDDATA) {
      damaged.run();
    } else if (code != AVERROR_EOF) {
      check(code);
    }
    draining = code < 0;
    int sent = avcodec_send_packet(codec, draining ? null : packet);
    if (sent < 0) {
      skipDamage(sent);
    }
  }

  /** Decoders report bad bytes with many codes; only a lack of memory is not the file's fault. */
  private void skipDamage(int code) throws IOException {
    if (code == AVERROR_ENOMEM()) {
      check(code);
    }
    damaged.run();
  }

  static int check(int code) throws IOException {
    return Natives.check(code, "decoding failed");
  }

  @Override
  public void close() {
    av_packet_free(packet);
    av_frame_free(frame);
    avcodec_free_context(codec);
    demuxer.close();
  }
}
