package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.AV_FIELD_PROGRESSIVE;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_CENTER;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_make_writable;
import static org.bytedeco.ffmpeg.global.avutil.av_inv_q;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;

import dev.toonreel.Quality;
import dev.toonreel.source.Blocks;
import dev.toonreel.source.Size;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.jspecify.annotations.Nullable;

/** Writes MP4, WebM or MOV. Transparent pictures go over white in MP4. */
public final class VideoWriter implements FrameWriter {
  /** Below this shorter side, lettering painted at half size would be hard to read. */
  private static final int SMALLEST_HALVED = 1080;

  private final Pictures pictures;
  private final Size stored;
  private final VideoCodec codec;
  private final Muxer muxer;
  private final Encoder encoder;
  private final List<AVFrame> laneFrames = new ArrayList<>();
  private @Nullable SoundTrack soundTrack;
  private int written;

  private VideoWriter(Format format, Pictures pictures, Muxer muxer) throws IOException {
    this.pictures = pictures;
    this.muxer = muxer;
    stored = format.stored(pictures.size());
    codec = VideoCodec.of(format, pictures);
    try {
      encoder = new Encoder(muxer, codec.name(), codec.options(), this::describe);
    } catch (IOException e) {
      muxer.close();
      throw e;
    }
  }

  /**
   * Starts a file.
   *
   * @param tag marks the file as a part of a film; see {@link Parts}
   */
  public static FrameWriter open(
      Format format,
      Destination destination,
      Pictures pictures,
      @Nullable Sound sound,
      @Nullable String tag)
      throws IOException {
    Natives.load();
    VideoWriter writer = new VideoWriter(format, pictures, new Muxer(format, destination));
    try {
      if (sound != null) {
        writer.soundTrack = new SoundTrack(writer.muxer, format, sound, pictures.rate());
      }
      writer.muxer.start(tag);
      return writer;
    } catch (IOException e) {
      writer.close();
      throw e;
    }
  }

  /** Names the encoder and all its settings. */
  public static String settings(Format format, Pictures pictures) throws IOException {
    Natives.load();
    return VideoCodec.of(format, pictures) + " " + pictures;
  }

  private void describe(AVCodecContext context) {
    AVRational rate = av_make_q(pictures.rate().numerator(), pictures.rate().denominator());
    context.width(stored.width()).height(stored.height()).pix_fmt(codec.pixelFormat());
    context.framerate(rate).time_base(av_inv_q(rate)).sample_aspect_ratio(av_make_q(1, 1));
    context.colorspace(AVCOL_SPC_BT709).color_primaries(AVCOL_PRI_BT709);
    context.color_trc(AVCOL_TRC_BT709).color_range(AVCOL_RANGE_MPEG);
    context.field_order(AV_FIELD_PROGRESSIVE);
    if (codec.subsampled()) {
      context.chroma_sample_location(AVCHROMA_LOC_CENTER);
    }
  }

  @Override
  public boolean takesHalfSize() {
    Size size = pictures.size();
    return pictures.quality() == Quality.DRAFT
        && codec.subsampled()
        && !pictures.transparent()
        && size.width() % 2 == 0
        && size.height() % 2 == 0
        && Math.min(size.width(), size.height()) >= SMALLEST_HALVED;
  }

  @Override
  public int laneBytesAPixel() {
    return codec.subsampled() ? (codec.alpha() ? 3 : 2) : 8;
  }

  @Override
  public int mostLanes() {
    return codec.lanes();
  }

  @Override
  public Lane newLane() throws IOException {
    AVFrame frame = Natives.allocated(av_frame_alloc());
    laneFrames.add(frame);
    frame.width(stored.width()).height(stored.height()).format(codec.pixelFormat());
    // ProRes takes the tags in each frame's header from here, not from the encoder.
    frame.colorspace(AVCOL_SPC_BT709).color_primaries(AVCOL_PRI_BT709);
    frame.color_trc(AVCOL_TRC_BT709).color_range(AVCOL_RANGE_MPEG);
    Natives.check(av_frame_get_buffer(frame, 0), muxer.failure());
    PixelConverter converter =
        codec.subsampled() ? new Yuv420(pictures, codec.alpha()) : new Yuv444(pictures);
    PixelConverter doubling = new DoubledYuv420(pictures.size());
    return new Lane() {
      private int soundPackets;

      @Override
      public void prepareSound(int number) throws IOException {
        if (soundTrack != null) {
          soundPackets = soundTrack.encodeFor(number + 1);
        }
      }

      @Override
      public void prepare(BufferedImage picture, Blocks changed, int number) throws IOException {
        PixelConverter fitting =
            picture.getWidth() < pictures.size().width() ? doubling : converter;
        changed.forEach(fitting.between(Argb.of(picture), frame));
      }

      @Override
      public void write(int number) throws IOException {
        encoder.send(frame.pts(number), encoder::write);
        // If the encoder holds on to the picture, this gives us a copy. It is made on this thread
        // alone, because the C library would keep freed pictures apart for each one that asked.
        Natives.check(av_frame_make_writable(frame), muxer.failure());
        written++;
        if (soundTrack != null) {
          soundTrack.write(soundPackets);
        }
      }
    };
  }

  @Override
  public void finish() throws IOException {
    encoder.send(null, encoder::write);
    if (soundTrack != null) {
      soundTrack.finish(written);
    }
    muxer.finish();
  }

  @Override
  public void close() {
    encoder.close();
    laneFrames.forEach(frame -> av_frame_free(frame));
    if (soundTrack != null) {
      soundTrack.close();
    }
    muxer.close();
  }
}
