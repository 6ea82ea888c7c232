package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.media.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubtitleFileTest {
  private static final Footage UNPAINTABLE =
      Films.of(
          (g, frame) -> {
            throw new AssertionError("subtitles need no painting");
          });

  @TempDir Path folder;

  @Test
  void cutsCuesToTheReelAndOrdersThem() throws IOException {
    List<Subtitle> subtitles =
        List.of(
            new Subtitle(3662.5, 4000, null, "The end"),
            new Subtitle(0, 1, "Ada", "Before"),
            new Subtitle(0.5, 2.25, "Rex", "Grüß dich"),
            new Subtitle(5, 6, "Rex", " \n"));
    Reel reel = new Reel(UNPAINTABLE, 30, 30 + 30 * 3700, 3700, null, subtitles);
    Films.render(reel, folder.resolve("a.srt"), folder.resolve("a.vtt"));
    assertThat(Files.readString(folder.resolve("a.srt")))
        .isEqualTo(
            "1\n00:00:00,000 --> 00:00:01,250\nGrüß dich\n\n2\n01:01:01,500 --> 01:01:40,000\nThe end\n\n");
    assertThat(Files.readString(folder.resolve("a.vtt")))
        .isEqualTo(
            """
            WEBVTT

            1
            00:00:00.000 --> 00:00:01.250
            <v Rex>Grüß dich

            2
            01:01:01.500 --> 01:01:40.000
            The end

            """);
  }

  @Test
  void textStaysText() {
    String typed = "<b>& --> {\\an8}\r\n\r\n\nC:\\new &amp; I <3 you";
    Reel reel = new Reel(UNPAINTABLE, 0, 30, 1, null, List.of(new Subtitle(0, 1, "A>\nB", typed)));
    assertThat(SubtitleFile.text(Format.VTT, reel))
        .endsWith("\n<v A&gt; B>&lt;b&gt;&amp; --&gt; {\\an8}\nC:\\new &amp;amp; I &lt;3 you\n\n");
    String cue = SubtitleFile.text(Format.SRT, reel).split("\n", 3)[2];
    assertThat(cue).doesNotContain("<b>", "-->", "{\\", "\\n", "&amp;").contains("I <3 you");
    assertThat(cue.replace("\u2060", "")).isEqualTo("<b>& --> ❴\\an8❵\nC:\\new &amp; I <3 you\n\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a {remember} b|a ❴remember❵ b",
        "'{one\ntwo}'|'❴one\ntwo❵'",
        "} open {|} open {",
        ":-}|:-}"
      })
  void onlyBracesThatLibassWouldHideAreReplaced(String typed, String cue) {
    Reel reel = new Reel(UNPAINTABLE, 0, 30, 1, null, List.of(new Subtitle(0, 1, null, typed)));
    assertThat(SubtitleFile.text(Format.SRT, reel)).endsWith("000\n" + cue + "\n\n");
  }
}
