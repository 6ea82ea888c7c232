package dev.toonreel.media;

import static dev.toonreel.media.AudioDecoder.check;
import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_ALL;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_DURATION_FROM_STREAM;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_READ;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BACKWARD;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_find_input_format;
import static org.bytedeco.ffmpeg.global.avformat.av_probe_input_buffer2;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_seek_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avformat.avio_closep;
import static org.bytedeco.ffmpeg.global.avformat.avio_open2;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_get;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;

import dev.toonreel.source.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVDictionaryEntry;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** The packets of one file's main sound track, or of its main video track. */
final class Demuxer implements AutoCloseable {
  /** Formats that only point at other files or hosts. Named here for the message's sake alone. */
  private static final Set<String> PLAYLISTS = Set.of("concat", "dash", "hls", "imf", "sdp");

  private static final String MP3 = "mp3";

  private final AVIOContext bytes = new AVIOContext(null);
  private AVFormatContext container = new AVFormatContext(null);
  private int track;

  /** Opens a file, and returns its video track. */
  AVStream openVideo(Path file) throws IOException {
    return open(file, null, AVMEDIA_TYPE_VIDEO);
  }

  /** Opens a file, or one piece of an MP3 file, and returns its sound track. */
  AVStream open(Path file, Mp3Pieces.@Nullable Piece piece) throws IOException {
    return open(file, piece, AVMEDIA_TYPE_AUDIO);
  }

  private AVStream open(Path file, Mp3Pieces.@Nullable Piece piece, int type) throws IOException {
    AVDictionary options = new AVDictionary(null);
    String part =
        piece == null ? "" : "subfile,,start," + piece.start() + ",end," + piece.end() + ",,:";
    try (BytePointer url = Natives.utf8(part + "file:" + file.toAbsolutePath())) {
      check(av_dict_set(options, "protocol_whitelist", "file,subfile", 0));
      check(avio_open2(bytes, url, AVIO_FLAG_READ, null, options));
      AVInputFormat format = piece == null ? probe(url, type) : av_find_input_format(MP3);
      container = Natives.allocated(avformat_alloc_context());
      container.pb(bytes);
      // The one file is open already, so whatever else a demuxer asks for can be refused.
      check(av_dict_set(options, "protocol_whitelist", "none", 0));
      if (avformat_open_input(container, url, format, options) < 0) {
        throw notOf(type);
      }
    } finally {
      av_dict_free(options);
    }
    for (int i = 0; i < container.nb_streams(); i++) {
      if (container.streams(i).codecpar().codec_type()
          == (type == AVMEDIA_TYPE_AUDIO ? AVMEDIA_TYPE_VIDEO : AVMEDIA_TYPE_AUDIO)) {
        container.streams(i).discard(AVDISCARD_ALL);
      }
    }
    if (avformat_find_stream_info(container, (AVDictionary) null) < 0) {
      throw notOf(type);
    }
    track = av_find_best_stream(container, type, -1, -1, (AVCodec) null, 0);
    if (track < 0) {
      throw new IOException(
          type == AVMEDIA_TYPE_AUDIO ? "it holds no sound" : "it holds no pictures");
    }
    if (container.duration_estimation_method() == AVFMT_DURATION_FROM_STREAM
        && container.duration() > (long) Limits.SECONDS * AV_TIME_BASE) {
      throw new IOException("it is past the limit of 6 hours");
    }
    return container.streams(track);
  }

  /** Returns FFmpeg's name for the open file's format. */
  String format() {
    return container.iformat().name().getString();
  }

  boolean readsMp3() {
    return format().equals(MP3);
  }

  /** Returns one of the file's tags; empty if it has none of that name. */
  String tag(String name) {
    AVDictionaryEntry entry = av_dict_get(container.metadata(), name, null, 0);
    return entry == null ? "" : entry.value().getString();
  }

  private AVInputFormat probe(BytePointer url, int type) throws IOException {
    AVInputFormat format = new AVInputFormat(null);
    if (av_probe_input_buffer2(bytes, format, url, null, 0, 0) < 0) {
      throw notOf(type);
    }
    if (PLAYLISTS.contains(format.name().getString())) {
      throw new IOException("it is a playlist, and playlists are never followed");
    }
    return format;
  }

  private static IOException notOf(int type) {
    return new IOException(
        "it is not " + (type == AVMEDIA_TYPE_AUDIO ? "audio" : "video") + ", or it is damaged");
  }

  /** Goes to the last key frame at or before a time of the track, and tells whether it could. */
  boolean seek(long timestamp) {
    return av_seek_frame(container, track, timestamp, AVSEEK_FLAG_BACKWARD) >= 0;
  }

  /** Returns the file's length; 0 if it does not say. */
  double seconds() {
    return Math.max(0, container.duration()) / (double) AV_TIME_BASE;
  }

  /** Reads the track's next packet, and returns FFmpeg's code. */
  int next(AVPacket packet) {
    int code;
    do {
      av_packet_unref(packet);
      code = av_read_frame(container, packet);
    } while (code >= 0 && (packet.stream_index() != track || packet.size() == 0));
    return code;
  }

  @Override
  public void close() {
    if (!container.isNull()) {
      avformat_close_input(container);
    }
    if (!bytes.isNull()) {
      // The file was only read, so a failure to close it loses nothing.
      avio_closep(bytes);
    }
  }
}
