package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_DEFAULT;
import static org.bytedeco.ffmpeg.global.avformat.av_interleaved_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_output_context2;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_closep;
import static org.bytedeco.ffmpeg.global.avformat.avio_open2;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_inv_q;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale_q;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** An MP4, WebM or MOV file being written. The video is track 0, timed in frames. */
final class Muxer implements AutoCloseable {
  /** The metadata key of a part's tag; one of the few that all three formats keep. */
  static final String TAG_KEY = "comment";

  static final String TAG_START = "toonreel part ";

  private final Format format;
  private final Destination destination;
  private final AVFormatContext context = new AVFormatContext(null);
  private final AVIOContext file = new AVIOContext(null);
  private final List<AVRational> timeBases = new ArrayList<>();
  private int frames;

  Muxer(Format format, Destination destination) throws IOException {
    this.format = format;
    this.destination = destination;
    try (BytePointer name = Natives.utf8(format.ending());
        BytePointer url = Natives.url(destination.file())) {
      Natives.check(avformat_alloc_output_context2(context, null, name, url), failure());
    }
  }

  String failure() {
    return destination.failure();
  }

  /** Adds a track, whose packets will be timed in that base, and returns its number. */
  int addTrack(AVRational timeBase, ToIntFunction<AVCodecParameters> describe) throws IOException {
    AVStream stream = Natives.allocated(avformat_new_stream(context, null));
    Natives.check(describe.applyAsInt(stream.codecpar()), failure());
    stream.time_base(timeBase);
    stream.disposition(AV_DISPOSITION_DEFAULT);
    if (stream.index() == 0) {
      stream.avg_frame_rate(av_inv_q(timeBase));
    }
    timeBases.add(av_make_q(timeBase.num(), timeBase.den()));
    return stream.index();
  }

  /** Creates the file, once all tracks are added. */
  void start(@Nullable String tag) throws IOException {
    if (tag != null) {
      label(TAG_KEY, TAG_START + tag);
    }
    if (format == Format.MP4) {
      label(MakersMark.KEY, MakersMark.NAME);
    }
    Options.call(
        "protocol_whitelist=file",
        failure(),
        set -> avio_open2(file, context.url(), AVIO_FLAG_WRITE, null, set));
    context.pb(file);
    // Bitexact drops random ids. The usual movie timescale would round lengths to milliseconds.
    String options =
        format == Format.WEBM
            ? "fflags=+bitexact"
            : "fflags=+bitexact movflags=+faststart+write_colr movie_timescale=" + AudioSource.RATE;
    Options.call(options, failure(), set -> avformat_write_header(context, set));
  }

  private void label(String name, String text) throws IOException {
    AVDictionary metadata = new AVDictionary(context.metadata());
    try (BytePointer key = Natives.utf8(name);
        BytePointer value = Natives.utf8(text)) {
      Natives.check(av_dict_set(metadata, key, value, 0), failure());
    }
    context.metadata(metadata);
  }

  /** Writes a packet and empties it. */
  void write(int track, AVPacket packet) throws IOException {
    if (track == 0) {
      packet.duration(1);
      frames++;
    }
    AVRational from = timeBases.get(track);
    AVRational to = context.streams(track).time_base();
    // The end is rounded, not the length, so that a packet ends where the next one starts.
    long end = av_rescale_q(packet.pts() + packet.duration(), from, to);
    av_packet_rescale_ts(packet, from, to);
    packet.duration(end - packet.pts());
    packet.stream_index(track);
    Natives.check(av_interleaved_write_frame(context, packet), failure());
  }

  void finish() throws IOException {
    Natives.check(av_write_trailer(context), failure());
    Natives.check(avio_closep(file), failure());
    if (format == Format.WEBM) {
      WebmLength.set(destination, frames * av_q2d(timeBases.get(0)));
    }
  }

  @Override
  public void close() {
    // Only an abandoned file is still open, so it does not matter how closing it goes.
    avio_closep(file);
    avformat_free_context(context);
    context.setNull();
  }
}
