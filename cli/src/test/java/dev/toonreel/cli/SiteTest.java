package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteTest {
  private static final String TEXT = "<script>alert(\"x\")</script> & {} 'co'";
  private static final String ESCAPED =
      "&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; &amp; {} &#39;co&#39;";
  private static final Pattern LINK = Pattern.compile("(?:href|src)=\"([^\"#]*)");

  @TempDir Path folder;

  private Path site() {
    return folder.resolve("deep/down/site");
  }

  private Call build(String only) throws IOException {
    return Call.of(
        "pack",
        "site",
        "--packs",
        Files.createDirectories(folder.resolve("packs")),
        "--only",
        only,
        "-o",
        site());
  }

  private void pack(String file, String id, Map<String, Object> about) throws IOException {
    Map<String, Object> glide = Map.of("op", "glide", "to", Map.of("head", "tilt"), "over", 0.2);
    new ObjectMapper()
        .writeValue(
            Files.createDirectories(folder.resolve("packs")).resolve(file).toFile(),
            Map.of(
                "id",
                id,
                "name",
                TEXT,
                "author",
                TEXT,
                "license",
                TEXT,
                "aliases",
                List.of(TEXT + file),
                "about",
                about,
                "params",
                Map.of("tilt", 10),
                "scripts",
                List.of(Map.of("when", "start", "body", List.of(glide)))));
  }

  private List<Path> files(Path under) throws IOException {
    try (Stream<Path> files = Files.walk(under)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private static int framesIn(Path gif) throws IOException {
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      return reader.getNumImages(true);
    }
  }

  private void assertSelfContained() throws IOException {
    for (Path page :
        files(site()).stream().filter(file -> file.toString().endsWith(".html")).toList()) {
      String html = Files.readString(page);
      assertThat(html).doesNotContain("<script", "://");
      assertThat(
              LINK.matcher(html)
                  .results()
                  .map(link -> page.resolveSibling(link.group(1)).normalize()))
          .isNotEmpty()
          .allSatisfy(target -> assertThat(target).isNotEmptyFile().startsWith(site()));
    }
  }

  @Test
  void pagesShowTheMoveAndTheBody() throws IOException {
    assertThat(build("cycle_jump,cycle_jump_fours,dog,apple,meadow"))
        .isEqualTo(new Call(0, site().resolve("index.html") + "\n", ""));
    assertSelfContained();
    String page = Files.readString(site().resolve("moves/cycle_jump_fours.html"));
    assertThat(page)
        .contains(
            "anticipation",
            "Jabbertoon",
            "c4c:beh:cycle_jump_fours",
            "whole body, head, torso, front legs, back legs, tail",
            "moves/cycle_jump.html",
            "try-1.gif");
    assertThat(page.replaceAll("</?[bi]>", ""))
        .contains("<code>      sin wave on tail · every 0.4 s · amp 14</code>");
    assertThat(site().resolve("files/moves/cycle_jump_fours/cycle_jump_fours.json"))
        .hasContent(Call.of("pack", "show", "cycle_jump_fours", "--json").out());
    assertThat(framesIn(site().resolve("pictures/move/cycle_jump_fours/on-dog.gif")))
        .isGreaterThan(10);
    assertThat(site().resolve("bodies/dog.html"))
        .content()
        .contains("<title>front left shin</title>", "<b>fur</b>", "mood-asleep.png");
    assertThat(
            Pictures.gap(
                ImageIO.read(site().resolve("pictures/body/dog/mood-happy.png").toFile()),
                ImageIO.read(site().resolve("pictures/body/dog/mood-sad.png").toFile())))
        .isPositive();
    assertThat(site().resolve("index.html"))
        .content()
        .contains("place/meadow/still.png", "prop/apple/still.png")
        .doesNotContain("sway");
  }

  @Test
  void aUsersTextStaysTextAndTheirIdsStayInside() throws IOException {
    pack(
        "a.json",
        "../../up",
        Map.of(
            "summary",
            TEXT,
            "purpose",
            TEXT,
            "principle",
            Map.of("name", TEXT, "text", TEXT),
            "notes",
            List.of(Map.of("line", 3, "text", TEXT)),
            "try",
            List.of(
                Map.of("text", TEXT, "with", Map.of("tilt", 40)),
                Map.of("text", "misfit", "with", Map.of("nope", 1)))));
    pack("b.json", "../up", Map.of());
    Call call = build("../../up,../up,monster");
    assertThat(call.exit()).as(call.err()).isZero();
    assertThat(call.err()).contains("warning: unknown parameter \"nope\"");
    assertThat(files(folder))
        .allMatch(file -> file.startsWith(site()) || file.startsWith(folder.resolve("packs")));
    assertSelfContained();
    assertThat(site().resolve("moves").toFile().list())
        .containsExactlyInAnyOrder("up.html", "up-2.html");
    assertThat(site().resolve("moves/up.html"))
        .content()
        .contains("<h1>" + ESCAPED, "</code><p>" + ESCAPED, "<del>10</del> → <ins>40</ins>")
        .doesNotContain("misfit");
    assertThat(
            Files.mismatch(
                site().resolve("pictures/move/up/try-1.gif"),
                site().resolve("pictures/move/up/on-monster.gif")))
        .isNotEqualTo(-1);
  }

  @Test
  void aSiteInsideAPackFolderAddsNoPacks() throws IOException {
    String before = Call.of("pack", "list", "--packs", folder).out();
    assertThat(
            Call.of(
                    "pack",
                    "site",
                    "--packs",
                    folder,
                    "--only",
                    "cycle_jump_fours,dog,apple",
                    "-o",
                    folder.resolve("site"))
                .exit())
        .isZero();
    assertThat(Call.of("pack", "list", "--packs", folder).out()).isEqualTo(before);
    assertThat(Call.of("pack", "site", "--packs", folder, "-o", folder).err())
        .contains("is a pack folder");
  }

  @Test
  void aBrokenPackLeavesAnOlderSiteAlone() throws IOException {
    Files.writeString(Files.createDirectories(site()).resolve("index.html"), "older");
    Files.writeString(
        Files.createDirectories(folder.resolve("packs")).resolve("bad.move"),
        "when it starts\n  glid head 3");
    Call call = build("bad,dog");
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err()).contains("bad.move:2:3: error");
    assertThat(files(site()))
        .singleElement()
        .satisfies(index -> assertThat(index).hasContent("older"));
  }

  @Test
  void soundsAndMusicCanBePlayed() throws Exception {
    assertThat(build("alarm,calm,monster").exit()).isZero();
    assertSelfContained();
    for (String file : List.of("audio/sounds/alarm.wav", "audio/music/calm.wav")) {
      assertThat(site().resolve("index.html")).content().contains(file);
      try (AudioInputStream sound =
          AudioSystem.getAudioInputStream(site().resolve(file).toFile())) {
        assertThat(sound.getFrameLength() / sound.getFormat().getFrameRate()).isBetween(1f, 7.1f);
        ShortBuffer samples =
            ByteBuffer.wrap(sound.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        assertThat(IntStream.range(0, samples.limit()).map(samples::get).max().orElse(0))
            .isBetween(1000, 32_000);
      }
    }
  }
}
