package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP9;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_INVALIDDATA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVA420P;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_get;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionaryEntry;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** The video packets of a part, in the order stored. */
final class PartReader implements AutoCloseable {
  private final Path file;
  private final String failure;
  private final AVFormatContext context = new AVFormatContext(null);
  private final AVPacket packet = Natives.allocated(av_packet_alloc());

  /** Opens a file; one that is no video, or has no tag, is an {@link InputException}. */
  PartReader(Path file) throws IOException {
    this.file = file;
    failure = "cannot read " + file;
    try (BytePointer url = Natives.url(file)) {
      Options.call(
          "protocol_whitelist=file format_whitelist=mov,matroska",
          failure,
          set -> avformat_open_input(context, url, null, set));
    } catch (IOException e) {
      close();
      throw damaged(e);
    }
    if (context.nb_streams() != 1 || !comment().startsWith(Muxer.TAG_START)) {
      close();
      throw InputException.of(
          "bad-part",
          Location.CALL,
          file + " is not a part of a film",
          "make parts with render --part K/N");
    }
  }

  private InputException damaged(IOException cause) {
    return InputException.of(
        "bad-part", Location.CALL, String.valueOf(cause.getMessage()), "render " + file + " again");
  }

  private String comment() {
    AVDictionaryEntry entry = av_dict_get(context.metadata(), Muxer.TAG_KEY, null, 0);
    return entry == null ? "" : entry.value().getString(StandardCharsets.UTF_8);
  }

  String tag() {
    return comment().substring(Muxer.TAG_START.length());
  }

  /** Decodes a little, to learn what only the pictures tell, such as their pixel format. */
  void probe() throws IOException {
    Natives.check(avformat_find_stream_info(context, (PointerPointer<?>) null), failure);
    // FFmpeg's own VP9 decoder overlooks alpha, and the muxer tags a WebM by the pixel format.
    if (av_dict_get(stream().metadata(), "alpha_mode", null, 0) != null) {
      stream().codecpar().format(AV_PIX_FMT_YUVA420P);
    }
  }

  AVStream stream() {
    return context.streams(0);
  }

  Format format() {
    int codec = stream().codecpar().codec_id();
    return codec == AV_CODEC_ID_H264
        ? Format.MP4
        : codec == AV_CODEC_ID_VP9 ? Format.WEBM : Format.MOV;
  }

  /** Returns the headers that all packets depend on, in hex. */
  String headers() {
    AVCodecParameters codec = stream().codecpar();
    if (format() != Format.MP4 || codec.extradata_size() == 0) {
      return "";
    }
    byte[] bytes = new byte[codec.extradata_size()];
    codec.extradata().get(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** Returns the next packet, valid until the next call; null at the end. */
  @Nullable AVPacket next() {
    av_packet_unref(packet);
    int code = av_read_frame(context, packet);
    if (code == AVERROR_EOF()) {
      return null;
    }
    try {
      boolean cutShort = (packet.flags() & AV_PKT_FLAG_CORRUPT) != 0;
      Natives.check(cutShort ? AVERROR_INVALIDDATA() : code, failure);
    } catch (IOException e) {
      throw damaged(e);
    }
    return packet;
  }

  @Override
  public void close() {
    av_packet_free(packet);
    avformat_close_input(context);
  }
}
