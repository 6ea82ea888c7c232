package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_get;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avutil.AVDictionaryEntry;
import org.bytedeco.javacpp.BytePointer;

/**
 * The tag by which toonreel knows an MP4 of its own. A program that edits the file writes its own
 * name there.
 */
public final class MakersMark {
  /** FFmpeg writes the tag from this key, and reads it back as {@code encoder}. */
  static final String KEY = "encoding_tool";

  static final String NAME = "toonreel";

  private MakersMark() {}

  /** Tells whether a file is an MP4 that has the mark. */
  public static boolean isOn(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    Natives.load();
    AVFormatContext context = new AVFormatContext(null);
    try (BytePointer url = Natives.url(file)) {
      Options.call(
          "protocol_whitelist=file format_whitelist=mov",
          "cannot read " + file,
          set -> avformat_open_input(context, url, null, set));
      AVDictionaryEntry tool = av_dict_get(context.metadata(), "encoder", null, 0);
      return tool != null && tool.value().getString().equals(NAME);
    } catch (IOException noVideo) {
      return false;
    } finally {
      avformat_close_input(context);
    }
  }
}
