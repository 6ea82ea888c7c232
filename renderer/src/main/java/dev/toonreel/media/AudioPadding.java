package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VORBIS;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_SKIP_SAMPLES;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_get_side_data;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_new_side_data;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.SizeTPointer;

/**
 * Encoders pad their first and last frames, and editors trim a file by only saying where it ends.
 * This mends the cases in which FFmpeg cuts that off wrongly, or not at all.
 */
final class AudioPadding {
  /** The side data holds the samples to drop at the start, then those at the end, then reasons. */
  private static final int END_PADDING_OFFSET = 4;

  private static final int SIDE_DATA_SIZE = 10;

  /** iTunes' tag counts the samples before the sound, after it, and of it. */
  private static final Pattern ITUNES =
      Pattern.compile("\\s*\\w+ (\\p{XDigit}{1,8}) (\\p{XDigit}{1,8}) 0*(\\p{XDigit}{1,12})\\b");

  /** Every MP3 decoder is this late, on top of what the encoder records. */
  private static final int MP3_DECODER_DELAY = 529;

  /** Seconds by which a true tag may be off the file's length. One that a converter kept is not. */
  private static final double TAG_TOLERANCE = 0.06;

  private final AVStream track;
  private final boolean mp4;
  private final boolean oggVorbis;

  /** The seconds of a time stamp. */
  private final double tick;

  private long overcut = -1;
  private int unskipped;
  private double secondsLeft = Double.POSITIVE_INFINITY;

  AudioPadding(Demuxer demuxer, AVStream track) {
    this.track = track;
    this.mp4 = demuxer.format().startsWith("mov,");
    this.oggVorbis =
        demuxer.format().equals("ogg") && track.codecpar().codec_id() == AV_CODEC_ID_VORBIS;
    this.tick = av_q2d(track.time_base());
    // An MP3 that starts late has LAME's header, which FFmpeg has followed.
    Matcher tag = ITUNES.matcher(demuxer.tag("iTunSMPB"));
    if (tag.lookingAt() && (mp4 || (demuxer.readsMp3() && track.start_time() == 0))) {
      followTag(
          Long.parseLong(tag.group(1), 16),
          Long.parseLong(tag.group(2), 16),
          Long.parseLong(tag.group(3), 16));
    }
  }

  private void followTag(long before, long after, long sound) {
    double sample = mp4 ? tick : 1.0 / track.codecpar().sample_rate();
    double padding = track.duration() * tick - sound * sample;
    if (sound > 0 && padding >= 0 && padding <= (before + after) * sample + TAG_TOLERANCE) {
      secondsLeft = sound * sample;
      unskipped = mp4 ? 0 : (int) before + MP3_DECODER_DELAY;
    }
  }

  /** Corrects what a packet tells the decoder to drop. */
  void mend(AVPacket packet) throws IOException {
    if (unskipped > 0) {
      BytePointer skip = av_packet_new_side_data(packet, AV_PKT_DATA_SKIP_SAMPLES, SIDE_DATA_SIZE);
      counts(Natives.allocated(skip)).putInt(0, unskipped);
      unskipped = 0;
    }
    if (!oggVorbis) {
      return;
    }
    // In an Ogg file of one page, the first packet counts as sound though it only primes.
    if (overcut < 0) {
      overcut = packet.pts() == 0 ? packet.duration() : 0;
    }
    BytePointer skip =
        av_packet_get_side_data(packet, AV_PKT_DATA_SKIP_SAMPLES, (SizeTPointer) null);
    if (skip != null && overcut > 0) {
      ByteBuffer counts = counts(skip);
      counts.putInt(
          END_PADDING_OFFSET, (int) Math.max(0, counts.getInt(END_PADDING_OFFSET) - overcut));
    }
  }

  private static ByteBuffer counts(BytePointer skip) {
    return skip.capacity(SIDE_DATA_SIZE).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Cuts a frame where the sound ends, which may leave none of it. */
  void trim(AVFrame frame) {
    double seconds = Math.min(secondsLeft, mp4 ? secondsInTrack(frame) : secondsLeft);
    frame.nb_samples((int) Math.min(frame.nb_samples(), Math.round(seconds * frame.sample_rate())));
    secondsLeft = Math.max(0, secondsLeft - (double) frame.nb_samples() / frame.sample_rate());
  }

  /**
   * An MP4 ends within a frame, by its edit list or by that frame's own length, but FFmpeg gives
   * all of it. Frames past the end stay: FFmpeg has dropped those that an edit list leaves out, so
   * they show that the stated length is wrong.
   */
  private double secondsInTrack(AVFrame frame) {
    long left = track.start_time() + track.duration() - frame.pts();
    boolean last =
        frame.pts() != AV_NOPTS_VALUE && frame.duration() > 0 && left <= frame.duration();
    return last ? (left > 0 ? left : frame.duration()) * tick : Double.POSITIVE_INFINITY;
  }
}
