package dev.toonreel.media;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the MP3 files that were joined end to end to make one. FFmpeg would take their tags for
 * damage and play their padding, so each is decoded as the file that it was.
 */
final class Mp3Pieces {
  /** The bytes from {@code start} up to {@code end}. */
  record Piece(long start, long end) {}

  /** The first bytes of a layer III frame. */
  private static final String SYNC = "\\xff[\\xe2\\xe3\\xf2\\xf3\\xfa\\xfb]";

  private static final Pattern FRAME = bytes(SYNC);
  private static final Pattern OPENING_TAG = bytes("ID3[\\x02-\\x04]\\x00.[\\x00-\\x7f]{4}");
  private static final int OPENING_TAG_HEADER = 10;

  /** A closing tag is known by its year, and by the frame that follows it. */
  private static final Pattern CLOSING_TAG = bytes("TAG.{90}[0-9 \\x00]{4}.{31}" + SYNC);

  private static final int CLOSING_TAG_SIZE = 128;

  /** How far into a first frame the encoder's header is, by MPEG version and channels. */
  private static final int[] HEADER_OFFSETS = {13, 21, 36};

  private static final Pattern HEADER = bytes("(Xing|Info)\\x00{3}|VBRI\\x00");

  /** Between an opening tag and its frames there may be padding, though not this much. */
  private static final int MOST_PADDING = 4096;

  private final RandomAccessFile file;
  private final List<Long> starts = new ArrayList<>(List.of(0L));
  private long tagEnd;

  private Mp3Pieces(RandomAccessFile file) {
    this.file = file;
  }

  static List<Piece> of(Path path) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
        InputStream in = Files.newInputStream(path)) {
      Mp3Pieces pieces = new Mp3Pieces(file);
      pieces.scan(in);
      List<Piece> found = new ArrayList<>();
      pieces.starts.add(file.length());
      for (int i = 1; i < pieces.starts.size(); i++) {
        found.add(new Piece(pieces.starts.get(i - 1), pieces.starts.get(i)));
      }
      return found;
    }
  }

  private void scan(InputStream in) throws IOException {
    byte[] block = new byte[1 << 16];
    long position = -2;
    int letters = 0;
    for (int count = in.read(block); count > 0; count = in.read(block)) {
      for (int i = 0; i < count; i++, position++) {
        letters = (letters << 8 | (block[i] & 0xff)) & 0xffffff;
        if (position >= tagEnd) {
          look(letters, position);
        }
      }
    }
  }

  private void look(int letters, long at) throws IOException {
    if (letters == ('I' << 16 | 'D' << 8 | '3') && has(OPENING_TAG, at)) {
      startAt(at);
      // Its size has seven bits a byte. A picture inside it could look like anything.
      int size = text(at + 6, 4).chars().reduce(0, (high, low) -> high << 7 | low);
      tagEnd = at + OPENING_TAG_HEADER + size;
    } else if (letters == ('T' << 16 | 'A' << 8 | 'G') && has(CLOSING_TAG, at)) {
      tagEnd = at + CLOSING_TAG_SIZE;
      starts.add(tagEnd);
    } else if (opensHeader(letters) && has(HEADER, at)) {
      for (int offset : HEADER_OFFSETS) {
        if (at >= offset && has(FRAME, at - offset)) {
          startAt(at - offset);
          return;
        }
      }
    }
  }

  private static boolean opensHeader(int letters) {
    return letters == ('X' << 16 | 'i' << 8 | 'n')
        || letters == ('I' << 16 | 'n' << 8 | 'f')
        || letters == ('V' << 16 | 'B' << 8 | 'R');
  }

  /** Starts a piece, unless this only follows the tag that started one. */
  private void startAt(long at) throws IOException {
    long gap = at - tagEnd;
    if (gap > MOST_PADDING || (gap > 0 && text(tagEnd, (int) gap).chars().anyMatch(c -> c != 0))) {
      starts.add(at);
    }
  }

  private boolean has(Pattern pattern, long at) throws IOException {
    return pattern.matcher(text(at, 2 * CLOSING_TAG_SIZE)).lookingAt();
  }

  private String text(long at, int length) throws IOException {
    byte[] bytes = new byte[(int) Math.min(length, file.length() - at)];
    file.seek(at);
    file.readFully(bytes);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private static Pattern bytes(String regex) {
    return Pattern.compile(regex, Pattern.DOTALL);
  }
}
