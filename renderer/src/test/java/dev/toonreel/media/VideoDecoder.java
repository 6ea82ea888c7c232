package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP9;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLTP;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_S16;
import static org.bytedeco.ffmpeg.global.avutil.av_color_primaries_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_range_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_space_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_transfer_name;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_get_pix_fmt_name;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.javacpp.PointerPointer;

/** Decodes a video with FFmpeg, and converts it to RGB by the formulas of BT.709. */
final class VideoDecoder {
  private final List<BufferedImage> frames = new ArrayList<>();
  private final List<Double> times = new ArrayList<>();
  private final List<Float> left = new ArrayList<>();
  private final List<Float> right = new ArrayList<>();
  private final Map<String, String> facts = new TreeMap<>();

  static Decoded decode(Path file) throws IOException {
    Natives.load();
    AVFormatContext input = new AVFormatContext(null);
    check(avformat_open_input(input, Natives.url(file), null, (AVDictionary) null));
    try {
      check(avformat_find_stream_info(input, (PointerPointer<?>) null));
      VideoDecoder all = new VideoDecoder();
      all.read(input);
      if (input.nb_streams() > 1 && input.streams(1).duration() > 0) {
        // AAC decodes in whole blocks; players stop where the track says that it ends.
        int end = (int) Math.min(input.streams(1).duration(), all.left.size());
        all.left.subList(end, all.left.size()).clear();
        all.right.subList(end, all.right.size()).clear();
      }
      return new Decoded(
          all.frames, all.times, input.duration() / 1e6, all.left, all.right, all.facts);
    } finally {
      avformat_close_input(input);
    }
  }

  private static void check(int code) throws IOException {
    Natives.check(code, "cannot decode");
  }

  private void read(AVFormatContext input) throws IOException {
    List<AVCodecContext> decoders = new ArrayList<>();
    for (int i = 0; i < input.nb_streams(); i++) {
      AVCodecParameters track = input.streams(i).codecpar();
      // FFmpeg's own VP9 decoder ignores alpha.
      AVCodec codec =
          track.codec_id() == AV_CODEC_ID_VP9
              ? avcodec_find_decoder_by_name("libvpx-vp9")
              : avcodec_find_decoder(track.codec_id());
      AVCodecContext decoder = avcodec_alloc_context3(codec);
      check(avcodec_parameters_to_context(decoder, track));
      decoder.pkt_timebase(input.streams(i).time_base());
      check(avcodec_open2(decoder, codec, (AVDictionary) null));
      decoders.add(decoder);
      facts.put(i == 0 ? "codec" : "sound", avcodec_get_name(track.codec_id()).getString());
    }
    AVPacket packet = av_packet_alloc();
    while (av_read_frame(input, packet) >= 0) {
      send(decoders.get(packet.stream_index()), packet);
      av_packet_unref(packet);
    }
    av_packet_free(packet);
    for (AVCodecContext decoder : decoders) {
      send(decoder, null);
      avcodec_free_context(decoder);
    }
  }

  private void send(AVCodecContext decoder, AVPacket packet) throws IOException {
    check(avcodec_send_packet(decoder, packet));
    AVFrame frame = av_frame_alloc();
    while (avcodec_receive_frame(decoder, frame) >= 0) {
      if (frame.width() > 0) {
        times.add(frame.pts() * av_q2d(decoder.pkt_timebase()));
        picture(frame);
      } else {
        sound(frame);
      }
    }
    av_frame_free(frame);
  }

  private void sound(AVFrame frame) {
    ByteBuffer first = plane(frame, 0, frame.linesize(0));
    ByteBuffer second =
        frame.format() == AV_SAMPLE_FMT_FLTP ? plane(frame, 1, frame.linesize(0)) : first;
    boolean shorts = frame.format() == AV_SAMPLE_FMT_S16;
    for (int i = 0; i < frame.nb_samples(); i++) {
      left.add(shorts ? first.getShort() / 32768f : first.getFloat());
      right.add(shorts ? second.getShort() / 32768f : second.getFloat());
    }
  }

  private static ByteBuffer plane(AVFrame frame, int index, int bytes) {
    return frame.data(index).capacity(bytes).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  private void picture(AVFrame frame) {
    facts.put("pixels", av_get_pix_fmt_name(frame.format()).getString());
    facts.put("matrix", av_color_space_name(frame.colorspace()).getString());
    facts.put("primaries", av_color_primaries_name(frame.color_primaries()).getString());
    facts.put("transfer", av_color_transfer_name(frame.color_trc()).getString());
    facts.put("range", av_color_range_name(frame.color_range()).getString());
    AVPixFmtDescriptor layout = av_pix_fmt_desc_get(frame.format());
    int depth = layout.comp(0).depth();
    int width = frame.width();
    int height = frame.height();
    int[][] planes = new int[layout.nb_components()][];
    for (int index = 0; index < planes.length; index++) {
      planes[index] = samples(frame, index, depth, index % 3 == 0 ? 0 : layout.log2_chroma_w());
    }
    double step = 1 << (depth - 8);
    int[] argb = new int[width * height];
    for (int i = 0; i < argb.length; i++) {
      double y = (planes[0][i] / step - 16) / 219;
      double blue = y + 1.8556 * (planes[1][i] / step - 128) / 224;
      double red = y + 1.5748 * (planes[2][i] / step - 128) / 224;
      double green = (y - 0.2126 * red - 0.0722 * blue) / 0.7152;
      double alpha = planes.length == 4 ? planes[3][i] / ((1 << depth) - 1.0) : 1;
      argb[i] = level(alpha) << 24 | level(red) << 16 | level(green) << 8 | level(blue);
    }
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    image.getRaster().setDataElements(0, 0, width, height, argb);
    frames.add(image);
  }

  /** Returns a plane at the picture's full size. */
  private static int[] samples(AVFrame frame, int index, int depth, int shift) {
    int width = frame.width();
    int stride = frame.linesize(index);
    ByteBuffer bytes = plane(frame, index, stride * (((frame.height() - 1) >> shift) + 1));
    int[] samples = new int[width * frame.height()];
    for (int i = 0; i < samples.length; i++) {
      int row = ((i / width) >> shift) * stride;
      int x = (i % width) >> shift;
      samples[i] = depth > 8 ? bytes.getShort(row + 2 * x) : bytes.get(row + x) & 0xff;
    }
    return samples;
  }

  private static int level(double share) {
    return (int) Math.max(0, Math.min(255, Math.round(share * 255)));
  }
}
