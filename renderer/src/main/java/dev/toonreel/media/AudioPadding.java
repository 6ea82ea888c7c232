package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VORBIS;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_SKIP_SAMPLES;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_get_side_data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.SizeTPointer;

/**
 * Encoders pad their last frame. This mends the two cases in which FFmpeg cuts that off wrongly.
 */
final class AudioPadding {
  /** The side data holds the samples to drop at the start, then those at the end. */
  private static final int END_PADDING_OFFSET = 4;

  private final AVStream track;
  private final boolean mp4;
  private final boolean oggVorbis;
  private long overcut = -1;

  AudioPadding(String format, AVStream track) {
    this.track = track;
    this.mp4 = format.startsWith("mov,");
    this.oggVorbis = format.equals("ogg") && track.codecpar().codec_id() == AV_CODEC_ID_VORBIS;
  }

  /** In an Ogg file of one page, the first packet counts as sound though it only primes. */
  void mend(AVPacket packet) {
    if (!oggVorbis) {
      return;
    }
    if (overcut < 0) {
      overcut = packet.pts() == 0 ? packet.duration() : 0;
    }
    BytePointer skip =
        av_packet_get_side_data(packet, AV_PKT_DATA_SKIP_SAMPLES, (SizeTPointer) null);
    if (skip != null && overcut > 0) {
      ByteBuffer counts =
          skip.capacity(END_PADDING_OFFSET + Integer.BYTES)
              .asByteBuffer()
              .order(ByteOrder.LITTLE_ENDIAN);
      counts.putInt(
          END_PADDING_OFFSET, (int) Math.max(0, counts.getInt(END_PADDING_OFFSET) - overcut));
    }
  }

  /** An MP4 says how much of its last frame is sound, but FFmpeg gives all of it. */
  void trim(AVFrame frame) {
    if (mp4
        && frame.duration() > 0
        && frame.pts() + frame.duration() >= track.start_time() + track.duration()) {
      double seconds =
          (double) frame.duration() * track.time_base().num() / track.time_base().den();
      frame.nb_samples(
          (int) Math.min(frame.nb_samples(), Math.round(seconds * frame.sample_rate())));
    }
  }
}
