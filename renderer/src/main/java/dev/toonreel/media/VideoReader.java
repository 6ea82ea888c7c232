package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGRA;
import static org.bytedeco.ffmpeg.global.avutil.av_display_rotation_get;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_move_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BILINEAR;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BITEXACT;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_DEFAULT;
import static org.bytedeco.ffmpeg.global.swscale.SWS_CS_ITU709;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.source.Limits;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.ffmpeg.swscale.SwsFilter;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;

/**
 * Decodes a video at any time, and soonest when the times go forward. Not thread-safe. One that is
 * dropped frees itself.
 */
final class VideoReader implements AutoCloseable {
  private static final Cleaner CLEANER = Cleaner.create();

  /** Seconds ahead past which a seek is quicker than decoding on. */
  private static final double FAR = 8;

  /** A video as it is shown: upright, with square pixels, at a steady rate. */
  record Outline(int width, int height, double rate, double seconds) {}

  /** All that FFmpeg holds. */
  private static final class Held implements Runnable {
    final Demuxer demuxer = new Demuxer();
    final AVPacket packet = av_packet_alloc();
    final AVFrame shown = av_frame_alloc();
    final AVFrame next = av_frame_alloc();
    AVCodecContext codec = new AVCodecContext(null);

    @Override
    public void run() {
      av_packet_free(packet);
      av_frame_free(shown);
      av_frame_free(next);
      avcodec_free_context(codec);
      demuxer.close();
    }
  }

  private final Held held;
  private final Cleaner.Cleanable freeing;
  private final AVStream track;
  private final int quarterTurns;
  private final long origin;
  private final Outline outline;
  private double shownAt;
  private double nextAt;

  private VideoReader(Held held, Path file) throws IOException {
    this.held = held;
    track = held.demuxer.openVideo(file);
    AVCodec decoder = avcodec_find_decoder(track.codecpar().codec_id());
    if (decoder == null) {
      throw new IOException("FFmpeg has no decoder for its pictures");
    }
    held.codec = Natives.allocated(avcodec_alloc_context3(decoder));
    AudioDecoder.check(avcodec_parameters_to_context(held.codec, track.codecpar()));
    held.codec.max_pixels((long) Limits.PIXELS_A_SIDE * Limits.PIXELS_A_SIDE);
    AudioDecoder.check(avcodec_open2(held.codec, decoder, (AVDictionary) null));
    if (!receive()) {
      throw new IOException("it holds no picture that can be read");
    }
    origin =
        held.next.best_effort_timestamp() == AV_NOPTS_VALUE ? 0 : held.next.best_effort_timestamp();
    AVPacketSideData matrix =
        av_packet_side_data_get(
            track.codecpar().coded_side_data(),
            track.codecpar().nb_coded_side_data(),
            AV_PKT_DATA_DISPLAYMATRIX);
    // FFmpeg's angle runs anticlockwise.
    quarterTurns =
        matrix == null
            ? 0
            : Math.floorMod(
                Math.round(-av_display_rotation_get(new IntPointer(matrix.data())) / 90), 4);
    double stretch = av_q2d(held.next.sample_aspect_ratio());
    int across =
        (int)
            Math.max(
                1, Math.round(held.next.width() * (stretch > 0.1 && stretch < 10 ? stretch : 1)));
    int down = held.next.height();
    double rate = av_q2d(track.r_frame_rate());
    double seconds = held.demuxer.seconds();
    outline =
        new Outline(
            quarterTurns % 2 == 0 ? across : down,
            quarterTurns % 2 == 0 ? down : across,
            rate >= 1 && rate <= 60 ? rate : 60,
            seconds > 0 ? seconds : Limits.SECONDS);
    advance();
    freeing = CLEANER.register(this, held);
  }

  static VideoReader open(Path file) throws IOException {
    Natives.load();
    Held held = new Held();
    try {
      return new VideoReader(held, file);
    } catch (IOException | RuntimeException e) {
      held.run();
      throw e;
    }
  }

  Outline outline() {
    return outline;
  }

  /** Returns the picture that shows at a time, at a size. */
  Bitmap at(double seconds, int width, int height) throws IOException {
    try {
      if (seconds < shownAt || seconds > nextAt + FAR) {
        seek(seconds);
      }
      while (nextAt <= seconds) {
        advance();
      }
      return upright(width, height);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** Some formats land after the time that is asked for, so it tries ever earlier. */
  private void seek(double seconds) {
    for (double back = 0; back < 2 * seconds + 2; back = 2 * back + 1) {
      if (held.demuxer.seek(origin + (long) ((seconds - back) / av_q2d(track.time_base())))) {
        avcodec_flush_buffers(held.codec);
        if (receive()) {
          nextAt = timeOfNext();
          advance();
          if (shownAt <= seconds) {
            return;
          }
        }
      }
    }
  }

  private void advance() {
    av_frame_unref(held.shown);
    av_frame_move_ref(held.shown, held.next);
    shownAt = nextAt;
    nextAt = receive() ? timeOfNext() : Double.POSITIVE_INFINITY;
  }

  private double timeOfNext() {
    long stamp = held.next.best_effort_timestamp();
    return stamp == AV_NOPTS_VALUE
        ? shownAt + 1 / outline.rate()
        : (stamp - origin) * av_q2d(track.time_base());
  }

  /** Decodes the next picture, passing over damaged ones, and tells whether there was any. */
  private boolean receive() {
    boolean drained = false;
    while (true) {
      int code = avcodec_receive_frame(held.codec, held.next);
      if (code >= 0 || code == AVERROR_EOF || drained) {
        return code >= 0;
      }
      drained = held.demuxer.next(held.packet) < 0;
      avcodec_send_packet(held.codec, drained ? null : held.packet);
    }
  }

  private Bitmap upright(int width, int height) throws IOException {
    int across = quarterTurns % 2 == 0 ? width : height;
    int down = quarterTurns % 2 == 0 ? height : width;
    int[] stored = scaled(across, down);
    BufferedImage image = Bitmap.blank(width, height);
    int[] pixels = Pixels.of(image);
    for (int y = 0; y < down; y++) {
      for (int x = 0; x < across; x++) {
        int to =
            switch (quarterTurns) {
              case 1 -> x * width + width - 1 - y;
              case 2 -> (height - 1 - y) * width + width - 1 - x;
              case 3 -> (height - 1 - x) * width + y;
              default -> y * width + x;
            };
        int argb = stored[y * stride(across) + x];
        pixels[to] = argb >>> 24 == 255 ? argb : Pixels.scaled(argb | 0xff000000, argb >>> 24);
      }
    }
    return Bitmap.of(image);
  }

  /** The scaler writes whole vectors, which may pass the end of a row. */
  private static int stride(int width) {
    return (width + 31) / 16 * 16;
  }

  private int[] scaled(int width, int height) throws IOException {
    AVFrame frame = held.shown;
    SwsContext scaler =
        Natives.allocated(
            sws_getContext(
                frame.width(),
                frame.height(),
                frame.format(),
                width,
                height,
                AV_PIX_FMT_BGRA,
                SWS_BILINEAR | SWS_ACCURATE_RND | SWS_BITEXACT,
                (SwsFilter) null,
                (SwsFilter) null,
                (DoublePointer) null));
    int[] pixels = new int[stride(width) * height];
    try (IntPointer out = new IntPointer(pixels.length);
        PointerPointer<IntPointer> planes = new PointerPointer<>(out, null, null, null);
        IntPointer strides = new IntPointer(4 * stride(width), 0, 0, 0)) {
      // Players take an untagged video for BT.709 if it is of high definition.
      int matrix =
          frame.colorspace() != AVCOL_SPC_UNSPECIFIED
              ? frame.colorspace()
              : frame.height() >= 720 ? SWS_CS_ITU709 : SWS_CS_DEFAULT;
      sws_setColorspaceDetails(
          scaler,
          sws_getCoefficients(matrix),
          frame.color_range() == AVCOL_RANGE_JPEG ? 1 : 0,
          sws_getCoefficients(SWS_CS_DEFAULT),
          1,
          0,
          1 << 16,
          1 << 16);
      AudioDecoder.check(
          sws_scale(scaler, frame.data(), frame.linesize(), 0, frame.height(), planes, strides));
      out.get(pixels);
    } finally {
      sws_freeContext(scaler);
    }
    return pixels;
  }

  @Override
  public void close() {
    freeing.clean();
  }
}
