package dev.toonreel.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The text of one file, with its line ends made {@code \n}. */
public final class SourceText {
  private final String name;
  private final String text;
  private final Path folder;
  private final int[] lineStarts;

  private SourceText(String name, String text, Path folder) {
    this.name = name;
    this.text = text.replace("\r\n", "\n").replace('\r', '\n');
    this.folder = folder;
    this.lineStarts = lineStarts(this.text);
  }

  private static int[] lineStarts(String text) {
    IntStream.Builder starts = IntStream.builder().add(0);
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      starts.add(end + 1);
    }
    return starts.build().toArray();
  }

  /** Returns text that came from no file; paths in it are relative to the working folder. */
  public static SourceText of(String name, String text) {
    return of(name, text, Path.of(""));
  }

  /** Returns text whose paths are relative to {@code folder}. */
  public static SourceText of(String name, String text, Path folder) {
    return new SourceText(name, text, folder);
  }

  /** Decodes UTF-8, or UTF-16 with a byte order mark; other bytes are a located error. */
  public static SourceText decode(String name, byte[] bytes, Path folder) {
    StringBuilder read = new StringBuilder();
    try (Reader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
      char[] chunk = new char[8192];
      for (int count = reader.read(chunk); count >= 0; count = reader.read(chunk)) {
        read.append(chunk, 0, count);
      }
    } catch (CharacterCodingException e) {
      // Decoding leniently shows where the first bad byte is.
      SourceText lenient = of(name, new String(bytes, StandardCharsets.UTF_8), folder);
      throw notText(lenient.at(Math.max(0, lenient.text.indexOf('\uFFFD'))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    SourceText source = of(name, read.toString(), folder);
    if (source.text.indexOf('\0') >= 0) {
      throw notText(source.at(source.text.indexOf('\0')));
    }
    return source;
  }

  private static InputException notText(Location at) {
    return InputException.of(
        "not-text", at, "these bytes are not valid UTF-8 text", "save the file as UTF-8");
  }

  /** Returns the name shown in messages. */
  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** Returns the folder that paths in this file are relative to. */
  public Path folder() {
    return folder;
  }

  public int lineCount() {
    return lineStarts.length;
  }

  /** Returns a line without its end, counted from 1; empty if there is none. */
  public String line(int number) {
    if (number < 1 || number > lineStarts.length) {
      return "";
    }
    int end = number == lineStarts.length ? text.length() : lineStarts[number] - 1;
    return text.substring(lineStarts[number - 1], end);
  }

  /** Returns where a line, counted from 1, starts in {@link #text}. */
  public int offset(int line) {
    return lineStarts[line - 1];
  }

  public Location at(int line, int column) {
    return new Location(this, line, column);
  }

  /** Returns the place of an index into {@link #text}. */
  public Location at(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found + 1 : -found - 1;
    return at(line, text.codePointCount(lineStarts[line - 1], offset) + 1);
  }

  /** Returns the place that stands for the whole file. */
  public Location whole() {
    return at(0, 0);
  }
}
