package dev.toonreel.media;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Decodes audio files, and the sound of videos, in any format that FFmpeg reads. */
public final class AudioFiles {
  private AudioFiles() {}

  /**
   * Opens a file at its first sample. No other file and no network is ever touched, whatever the
   * file says. Mono comes at full level in both channels; more than two channels are mixed down.
   *
   * @param damaged runs whenever a part of the file that cannot be decoded is skipped
   * @throws IOException with a reason that reads well after the file's name and a colon
   */
  public static SampleStream open(Path file, Runnable damaged) throws IOException {
    Natives.load();
    AudioDecoder whole = AudioDecoder.open(file, null, damaged);
    if (!whole.readsMp3()) {
      return new AudioResampler(whole);
    }
    whole.close();
    return new AudioResampler(new Joined(file, Mp3Pieces.of(file), damaged));
  }

  /** The frames of each piece of an MP3 file in turn. */
  private static final class Joined implements AudioResampler.Frames {
    private final Path file;
    private final Iterator<Mp3Pieces.Piece> pieces;
    private final Runnable damaged;
    private @Nullable AudioDecoder decoder;

    Joined(Path file, List<Mp3Pieces.Piece> pieces, Runnable damaged) {
      this.file = file;
      this.pieces = pieces.iterator();
      this.damaged = damaged;
    }

    @Override
    public @Nullable AVFrame next() throws IOException {
      while (true) {
        AVFrame frame = decoder == null ? null : decoder.next();
        if (frame != null || !pieces.hasNext()) {
          return frame;
        }
        close();
        try {
          decoder = AudioDecoder.open(file, pieces.next(), damaged);
        } catch (IOException e) {
          damaged.run();
        }
      }
    }

    @Override
    public void close() {
      if (decoder != null) {
        decoder.close();
        decoder = null;
      }
    }
  }
}
