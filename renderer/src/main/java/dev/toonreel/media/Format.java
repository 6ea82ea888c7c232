package dev.toonreel.media;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Size;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a render writes. */
public enum Format {
  MP4,
  WEBM,
  MOV,
  GIF,
  /** One file a frame. */
  PNG,
  SRT,
  VTT,
  /** The sound alone. */
  WAV;

  /** Returns the format that a file's ending names, in any letter case. */
  public static Optional<Format> of(Path file) {
    String ending = Names.ending(file);
    return Arrays.stream(values()).filter(each -> each.ending().equals(ending)).findFirst();
  }

  /** Returns the ending in lower case, without the dot. */
  public String ending() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns whether FFmpeg writes it; only these can be joined from parts. */
  public boolean isVideo() {
    return this == MP4 || this == WEBM || this == MOV;
  }

  public boolean hasPictures() {
    return !isSubtitles() && this != WAV;
  }

  public boolean isSubtitles() {
    return this == SRT || this == VTT;
  }

  /** Returns the size at which pictures are stored: H.264 in 4:2:0 holds no odd side. */
  public Size stored(Size size) {
    return this == MP4
        ? new Size(size.width() + size.width() % 2, size.height() + size.height() % 2)
        : size;
  }

  /** Returns the format that has this ending, or refuses it. */
  public static Format named(String ending) {
    return Arrays.stream(values())
        .filter(each -> each.name().equalsIgnoreCase(ending))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.unknown(
                    "format",
                    ending,
                    Arrays.stream(values()).map(Format::ending).toList(),
                    Location.CALL));
  }
}
