package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avutil.av_dict_count;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_iterate;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_parse_string;

import java.io.IOException;
import org.bytedeco.ffmpeg.avutil.AVDictionary;

/** Named settings for an FFmpeg call, which would otherwise ignore a misspelt one. */
final class Options {
  /** An FFmpeg call that removes the options it knows from the dictionary. */
  interface Call {
    int with(AVDictionary options);
  }

  private Options() {}

  /**
   * Makes a call, checking its return code and that it consumed every option.
   *
   * @param options such as {@code "crf=20 preset=fast"}
   */
  static void call(String options, String failure, Call call) throws IOException {
    AVDictionary dictionary = new AVDictionary(null);
    try {
      Natives.check(av_dict_parse_string(dictionary, options, "=", " ", 0), failure);
      Natives.check(call.with(dictionary), failure);
      if (av_dict_count(dictionary) > 0) {
        String name = av_dict_iterate(dictionary, null).key().getString();
        throw new IOException(failure + ": this FFmpeg lacks the option " + name);
      }
    } finally {
      av_dict_free(dictionary);
    }
  }
}
