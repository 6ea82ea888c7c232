package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV444P10LE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVA420P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVA444P10LE;
import static org.bytedeco.ffmpeg.global.avutil.FF_QP2LAMBDA;

import dev.toonreel.Quality;

/**
 * An encoder and its settings. Thread counts follow the picture's size and never the machine,
 * because the bytes depend on them.
 *
 * @param alpha whether the frames have an alpha plane
 * @param lanes how many frames may be on their way to it, if 1080p is to stay within 500 MB
 */
record VideoCodec(String name, int pixelFormat, boolean alpha, String options, int lanes) {
  /** The most frames by which H.264 as set here is stored out of order. */
  static final int REORDERED_FRAMES = 2;

  static VideoCodec of(Format format, Pictures pictures) {
    return switch (format) {
      case MP4 -> h264(pictures);
      case WEBM -> vp9(pictures);
      case MOV -> prores(pictures);
      case GIF, PNG, SRT, VTT, WAV ->
          throw new IllegalArgumentException(format + " is not a video");
    };
  }

  private static VideoCodec h264(Pictures pictures) {
    // Left on the calling thread, look-ahead is a sixth of all the work, and would idle the cores.
    String ahead = ":sync-lookahead=1:lookahead-threads=4";
    // Flat art gains little from weighted prediction or a wide motion search, but much from
    // B-frames. Each frame of look-ahead, like each thread, costs over 10 MB at 1080p.
    String effort =
        switch (pictures.quality()) {
          case DRAFT -> "preset=ultrafast qp=30 x264-params=sync-lookahead=0";
          case NORMAL ->
              "preset=veryfast crf=19 x264-params=weightp=0:weightb=0:me=dia:subme=1:b-adapt=0:rc-lookahead=6"
                  + ahead;
          case BEST -> "preset=faster crf=13 x264-params=weightp=0:rc-lookahead=8" + ahead;
        };
    // Stitchable: every part of a film gets the same headers, whatever it shows.
    String always =
        ":stitchable=1:cpu-independent=1 threads="
            + threads(pictures, pictures.quality() == Quality.DRAFT ? 4 : 6);
    int lanes = lanes(pictures, pictures.quality() == Quality.BEST ? 3 : 6);
    return new VideoCodec("libx264", AV_PIX_FMT_YUV420P, false, effort + always, lanes);
  }

  private static VideoCodec vp9(Pictures pictures) {
    String effort =
        switch (pictures.quality()) {
          case DRAFT -> "deadline=realtime cpu-used=8 crf=38";
          case NORMAL -> "deadline=realtime cpu-used=7 crf=26";
          case BEST -> "deadline=good cpu-used=4 crf=16";
        };
    // Frames held back for look-ahead cost memory, and do not work with alpha.
    String always = " b=0 row-mt=1 lag-in-frames=0 auto-alt-ref=0 g=240 threads=";
    // Alpha takes a second encoder of over 160 MB, with as many threads again.
    boolean alpha = pictures.transparent();
    String options = effort + always + (alpha ? 2 : 8);
    return new VideoCodec(
        "libvpx-vp9",
        alpha ? AV_PIX_FMT_YUVA420P : AV_PIX_FMT_YUV420P,
        alpha,
        options,
        lanes(pictures, alpha ? 2 : 6));
  }

  private static VideoCodec prores(Pictures pictures) {
    int quantizer =
        switch (pictures.quality()) {
          case DRAFT -> 12;
          case NORMAL -> 4;
          case BEST -> 2;
        };
    // A fixed quantizer skips the search for one, which is most of this encoder's time.
    String options =
        "profile=4444 global_quality=%d thread_type=frame threads=%d"
            .formatted(quantizer * FF_QP2LAMBDA, threads(pictures, 3));
    boolean alpha = pictures.transparent();
    return new VideoCodec(
        "prores_ks",
        alpha ? AV_PIX_FMT_YUVA444P10LE : AV_PIX_FMT_YUV444P10LE,
        alpha,
        options,
        lanes(pictures, 3));
  }

  /** Returns fewer threads for pictures beyond 1080p, as each thread holds frames of its own. */
  private static int threads(Pictures pictures, int at1080p) {
    return (int) Math.max(2, Math.round(at1080p / Math.sqrt(Math.max(1, area(pictures)))));
  }

  /** Returns more lanes for pictures below 1080p. */
  private static int lanes(Pictures pictures, int at1080p) {
    return (int) (at1080p / Math.min(1, area(pictures)));
  }

  private static double area(Pictures pictures) {
    return (double) pictures.size().width() * pictures.size().height() / (1920 * 1080);
  }

  boolean subsampled() {
    return pixelFormat == AV_PIX_FMT_YUV420P || pixelFormat == AV_PIX_FMT_YUVA420P;
  }
}
