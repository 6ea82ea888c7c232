package dev.toonreel.media;

import java.io.IOException;
import java.nio.file.Path;

/** Decodes audio files, and the sound of videos, in any format that FFmpeg reads. */
public final class AudioFiles {
  private AudioFiles() {}

  /**
   * Opens a file at its first sample. No other file and no network is ever touched, whatever the
   * file says. Mono comes at full level in both channels; surround sound is mixed down.
   *
   * @param damaged runs whenever a part of the file that cannot be decoded is skipped
   * @throws IOException with a reason that reads well after the file's name and a colon
   */
  public static SampleStream open(Path file, Runnable damaged) throws IOException {
    Natives.load();
    AudioDemuxer demuxer = new AudioDemuxer();
    Runnable cleanUp = demuxer::close;
    try {
      AudioDecoder decoder = new AudioDecoder(demuxer, demuxer.open(file), damaged);
      cleanUp = decoder::close;
      decoder.open();
      return new AudioResampler(decoder);
    } catch (IOException | RuntimeException e) {
      cleanUp.run();
      throw e;
    }
  }
}
