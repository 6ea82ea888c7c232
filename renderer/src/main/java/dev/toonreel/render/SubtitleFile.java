package dev.toonreel.render;

import dev.toonreel.media.Format;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A reel's subtitles as SRT or WebVTT, in which what people wrote stays text. */
final class SubtitleFile {
  /**
   * Shows as nothing. SRT has no escapes, so this is put inside whatever would be read as markup.
   */
  private static final String JOINER = "\u2060";

  private static final Pattern SRT_MARKUP =
      Pattern.compile("<(?=[^>]*>)|\\{(?=\\\\|\\w:)|\\\\(?=[Nnh{}])|--(?=>)|&(?=#?\\w+;)");

  private SubtitleFile() {}

  static String text(Format format, Reel reel) {
    boolean vtt = format == Format.VTT;
    double origin = reel.footage().rate().timeOf(reel.firstFrame());
    StringBuilder out = new StringBuilder(vtt ? "WEBVTT\n\n" : "");
    int number = 0;
    for (Subtitle subtitle :
        reel.subtitles().stream().sorted(Comparator.comparingDouble(Subtitle::start)).toList()) {
      long start = Math.round(Math.max(0, subtitle.start() - origin) * 1000);
      long end = Math.round(Math.min(reel.seconds(), subtitle.end() - origin) * 1000);
      String lines = joined(subtitle.text(), "\n");
      if (start < end && !lines.isEmpty()) {
        String speaker = joined(Objects.requireNonNullElse(subtitle.speaker(), ""), " ");
        char point = vtt ? '.' : ',';
        out.append(++number).append('\n');
        out.append(time(start, point)).append(" --> ").append(time(end, point)).append('\n');
        out.append(vtt ? vttCue(speaker, lines) : srtCue(lines)).append("\n\n");
      }
    }
    return out.toString();
  }

  /** Drops blank lines, which would end the cue. */
  private static String joined(String text, String between) {
    return Arrays.stream(text.split("\\R", -1))
        .map(line -> line.replaceAll("\\p{Cntrl}", " ").strip())
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining(between));
  }

  /**
   * FFmpeg and mpv draw SRT with libass, which hides all from an opening brace to a closing one,
   * whatever lies between. Its own escape would show as a backslash in other players, so such
   * braces become the dingbats that look like them.
   */
  private static String srtCue(String lines) {
    boolean encloses = lines.indexOf('{') >= 0 && lines.indexOf('{') < lines.lastIndexOf('}');
    String shown = encloses ? lines.replace('{', '\u2774').replace('}', '\u2775') : lines;
    return SRT_MARKUP.matcher(shown).replaceAll("$0" + JOINER);
  }

  private static String vttCue(String speaker, String lines) {
    return (speaker.isEmpty() ? "" : "<v " + escaped(speaker) + ">") + escaped(lines);
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static String time(long millis, char point) {
    return String.format(
        Locale.ROOT,
        "%02d:%02d:%02d%c%03d",
        millis / 3_600_000,
        millis / 60_000 % 60,
        millis / 1000 % 60,
        point,
        millis % 1000);
  }
}
