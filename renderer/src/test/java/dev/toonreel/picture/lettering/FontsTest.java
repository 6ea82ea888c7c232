package dev.toonreel.picture.lettering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.toonreel.picture.font.ShippedFont;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontsTest {
  @TempDir Path folder;

  private static List<String> families(String text, Typeface preferred) {
    return Paragraph.split(text, Fonts.shipped(), preferred).get(0).runs().stream()
        .map(run -> run.typeface().font().getFamily(Locale.ROOT).replaceAll(" (Semi)?Bold$", ""))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Déjà vu, Łukasz: 12 €!  | Nunito
      Привет, мир!            | Nunito
      Ωμέγα και πι            | Noto Sans
      مرحبا بالعالم           | Noto Sans Arabic
      שלום עולם               | Noto Sans Hebrew
      नमस्ते दुनिया              | Noto Sans Devanagari
      สวัสดีชาวโลก             | Noto Sans Thai
      今日は、いい天気ですね。    | Rounded Mplus 1c
      你好，我们走吧！           | ZCOOL KuaiLe
      안녕하세요 여러분          | Jua
          똠얌꿍 뷁                 | Noto Sans KR
          வணக்கம், உலகம்!          | Noto Sans Tamil
          আমি বাংলায় গান গাই।       | Noto Sans Bengali
          నమస్కారం ప్రపంచం          | Noto Sans Telugu
          કેમ છો, દુનિયા?           | Noto Sans Gujarati
          ਸਤਿ ਸ੍ਰੀ ਅਕਾਲ।            | Noto Sans Gurmukhi
          ನಮಸ್ಕಾರ ಜಗತ್ತು            | Noto Sans Kannada
          നമസ്കാരം ലോകം            | Noto Sans Malayalam
          ሰላም ለዓለም።              | Noto Sans Ethiopic
          آپ کیسے ہیں؟ ٹھیک ہوں۔   | Noto Sans Arabic
          Ɓarawo ya ɗauki ƙwai    | Noto Sans
          Tôi yêu tiếng Việt      | Nunito
          這裡說繁體中文，謝謝！       | Noto Sans TC
          佢哋喺度食緊嘢            | Noto Sans TC
          陶喆说这首歌很好听          | Noto Sans SC
      🎉❤️                     | Noto Emoji
      """)
  void oneShippedFontSetsAWholeLine(String text, String family) {
    assertThat(families(text, Fonts.TEXT)).containsExactly(family);
    assertThat(Fonts.shipped().missing(text)).isEmpty();
  }

  @Test
  void aTitleNeverChangesFontInsideAWord() {
    assertThat(families("Good morning", Fonts.TITLE)).containsExactly("Fredoka");
    assertThat(families("Chào buổi sáng", Fonts.TITLE)).containsExactly("Nunito");
  }

  @Test
  void missingNamesEachCharacterOnceAndIgnoresTheInvisible() {
    // Noncharacters, which no font on any machine maps.
    assertThat(Fonts.shipped().missing("a\ufdd0b\ufdd1\ufdd0")).containsExactly(0xfdd0, 0xfdd1);
    assertThat(Fonts.shipped().missing("a\u200d\u200c\ufe0f\u2066\u2069\u0007\t\n\u00ad\u202f"))
        .isEmpty();
  }

  @Test
  void aUsersFontForAScriptBeatsNoto() {
    Path file = BuiltIns.folder("fonts").resolve("NotoSansTamil-Bold.ttf");
    Fonts fonts = Fonts.shipped().with(file, Location.CALL, new Inputs());

    assertThat(fonts.firstWith("அ", Character.UnicodeScript.TAMIL).orElseThrow())
        .isNotSameAs(Fonts.face(ShippedFont.NOTO_TAMIL));
  }

  @Test
  void aUsersFontComesAfterTheFirstShippedOnes() {
    Inputs inputs = new Inputs();
    Path file = BuiltIns.folder("fonts").resolve("Fredoka-SemiBold.ttf");
    Fonts fonts = Fonts.shipped().with(file, Location.CALL, inputs);
    assertThat(inputs.files()).containsExactly(file.toAbsolutePath());
    assertThat(fonts.firstWith("Hello", Character.UnicodeScript.LATIN)).containsSame(Fonts.TEXT);
    // No shipped font is asked for Ogham, so only the user's can answer.
    assertThat(Fonts.shipped().firstWith("a", Character.UnicodeScript.OGHAM)).isEmpty();
    assertThat(fonts.firstWith("a", Character.UnicodeScript.OGHAM)).isPresent();
  }

  @ParameterizedTest
  @CsvSource({"0, bad-font", "11, bad-font", "4000, bad-font", "-1, missing-file"})
  void aBrokenFontIsALocatedError(int length, String code) throws IOException {
    Path file = folder.resolve("broken.ttf");
    if (length >= 0) {
      Files.write(
          file,
          Arrays.copyOf(
              Files.readAllBytes(BuiltIns.folder("fonts").resolve("Nunito-Bold.ttf")), length));
    }
    Location at = new Location(SourceText.of("scene.yaml", "fonts: [broken.ttf]"), 1, 9);
    InputException refusal =
        catchThrowableOfType(
            InputException.class, () -> Fonts.shipped().with(file, at, new Inputs()));
    assertThat(refusal.diagnostics())
        .extracting(Diagnostic::code, Diagnostic::line, Diagnostic::column)
        .containsExactly(tuple(code, 1, 9));
  }

  @Test
  void lettersTheSameWithNoSystemFontsAndOpensOnlyWhatItNeeds() throws Exception {
    Path none = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
    ProcessBuilder child =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.awt.headless=true",
            "-Duser.home=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Bare.class.getName());
    child.environment().put("FONTCONFIG_FILE", none.toString());
    Process process = child.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(said).isZero();
    assertThat(said.lines())
        .containsSubsequence(
            "no text: [false, false, false, false]",
            "latin: [true, false, false, false]",
            Bare.layout(),
            "missing: [64976]");
  }

  /** Runs in a process of its own. */
  static final class Bare {
    private Bare() {}

    public static void main(String[] args) {
      Lettering lettering = new Lettering(Fonts.shipped(), 1920, 1080);
      System.out.println("no text: " + opened());
      lettering.caption("“Café?” — yes… 5 €");
      System.out.println("latin: " + opened());
      System.out.println(layout());
      System.out.println("missing: " + Fonts.shipped().missing("\ufdd0"));
    }

    private static List<Boolean> opened() {
      return Stream.of(Fonts.TEXT, Fonts.TITLE, Fonts.EMOJI, Fonts.JAPANESE)
          .map(Typeface::isOpen)
          .toList();
    }

    static String layout() {
      return new Lettering(Fonts.shipped(), 1920, 1080)
          .caption("Hello مرحبا こんにちは 🎉")
          .outline()
          .getBounds2D()
          .toString();
    }
  }
}
